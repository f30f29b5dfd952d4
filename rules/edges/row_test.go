package edges

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// A search of a sheet passes over every name that begins or ends with other English letters.
func TestEnglishSpellingsBeginAndEndAlike(t *testing.T) {
	ends := regexp.MustCompile(`^([a-z]{2}).*([a-z])$`)
	for spelling, r := range edgeIndex() {
		if got, want := ends.FindStringSubmatch(strings.ToLower(spelling)), ends.FindStringSubmatch(strings.ToLower(r.name)); got != nil && want != nil {
			assert.Equal(t, want[1:], got[1:], spelling)
		}
	}
}
