package view

import (
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/script"
)

// Command returns a command as it is to be typed, from its English words,
// flags and names. It quotes a name where that is needed.
func (l Lang) Command(words ...string) string {
	typed := make([]string, len(words))
	for i, word := range words {
		typed[i] = script.Quote(Safe(word))
	}
	return strings.Join(typed, " ")
}
