//go:build !windows

package cli

// systemLanguage is for where the environment names no locale.
func systemLanguage() string { return "" }

func enableColor(int) bool { return true }
