//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gofrs/flock"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var oddNames = []string{"init City", `character add "Старый Том"`, "character add O'Hara", `character add "A$(x) & B!"`}

func needShell(t *testing.T, name string) {
	if _, err := exec.LookPath(name); err != nil {
		require.NotEqual(t, "true", os.Getenv("CI"), "%s is not installed", name)
		t.Skipf("%s is not installed", name)
	}
}

// TestShellsComplete presses Tab in each shell, and runs the line that it makes.
func TestShellsComplete(t *testing.T) {
	for name, setUp := range map[string][]string{
		"bash": {"--norc", `eval "$(fortuna completion bash)"; PS1=rea''dy:`},
		"zsh":  {"-f", `autoload compinit; compinit -u -D; eval "$(fortuna completion zsh)"; PS1=rea''dy:`},
		"fish": {"--no-config", `fortuna completion fish | source; set fish_autosuggestion_enabled 0; function fish_prompt; echo rea''dy:; end`},
	} {
		t.Run(name, func(t *testing.T) {
			needShell(t, name)
			d := newDesk(t, "en", oddNames...)
			require.NoError(t, os.WriteFile(filepath.Join(d.home, "night.txt"), []byte("note from-a-file"), 0o600))
			s := d.open(name, setUp[0], "-i")
			s.enter(setUp[1], "ready:")
			entry := len(oddNames)
			for typed, want := range map[string][]string{
				"rol\tстар\tshoo\t-r 5":                    {"Старый Том", "Shooting"},
				"бросо\t\"Старый Т\tвниман\t-r 5":          {"Старый Том", "Notice"},
				"luck bef\to\t--gra\tunl\t-r 5":            {"O'Hara", "unlikely"},
				"luck before A\t--grade=inc\t-r 5":         {"A$(x) & B!", "incredible"},
				"character edit 'Ста\tdriv\td8 --rank v\t": {"Driving", "d8", "Veteran"},
				"run nig\t": {"from-a-file"},
			} {
				entry++
				s.press("fortuna "+typed+"\r", "#"+strconv.Itoa(entry))
				printed := s.press("", "ready:")
				for _, text := range want {
					assert.Contains(t, printed, text, "%q", typed)
				}
			}
		})
	}
}

func TestCompletionGivesUpOnABusyCampaign(t *testing.T) {
	d := newDesk(t, "en", oddNames...)
	ask := func(line string) string {
		cmd := d.command("fortuna", "__complete", "powershell")
		cmd.Env = append(cmd.Env, "FORTUNA_COMPLETE_LINE="+line)
		output, err := cmd.CombinedOutput()
		require.NoError(t, err)
		return strings.TrimSpace(string(output))
	}
	assert.Equal(t, "words\n'A$(x) & B!'\n'O''Hara'\n'Старый Том'", ask("fortuna luck after "))
	assert.Equal(t, "words", ask("fortuna --campaign Nowhere luck after "))

	locks, err := filepath.Glob(filepath.Join(d.home, "locks", "*"))
	require.NoError(t, err)
	for _, path := range locks {
		lock := flock.New(path)
		require.NoError(t, lock.Lock())
		t.Cleanup(func() { _ = lock.Unlock() })
	}
	assert.Equal(t, "words", ask("fortuna luck after "))
	assert.Equal(t, "words\nafter", ask("fortuna luck af"))
}
