package edges

import (
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
)

// A search of a sheet passes over every name that begins with another English letter.
func TestEnglishSpellingsKeepTheirInitial(t *testing.T) {
	for spelling, r := range edgeIndex() {
		if first := rune(spelling[0]); first <= unicode.MaxASCII {
			assert.Equal(t, unicode.ToLower(rune(r.name[0])), unicode.ToLower(first), spelling)
		}
	}
}
