package traits

import (
	"slices"

	"github.com/fortuna/fortuna/rules/internal/term"
)

// Rank is how experienced a character is.
type Rank string

// The Ranks, lowest first.
const (
	Novice    Rank = "novice"
	Seasoned  Rank = "seasoned"
	Veteran   Rank = "veteran"
	Heroic    Rank = "heroic"
	Legendary Rank = "legendary"
)

var (
	ranks        = []Rank{Novice, Seasoned, Veteran, Heroic, Legendary}
	russianRanks = []string{"новичок", "закалённый", "ветеран", "герой", "легенда"}
)

// ParseRank reads a Rank's English or Russian name, in any case.
func ParseRank(text string) (Rank, bool) {
	key := term.Key(text)
	for i, rank := range ranks {
		if key == string(rank) || key == term.Key(russianRanks[i]) {
			return rank, true
		}
	}
	return "", false
}

// AtLeast reports whether r is other or above it.
func (r Rank) AtLeast(other Rank) bool {
	return slices.Index(ranks, r) >= slices.Index(ranks, other)
}

// Russian returns the Rank's Russian name.
func (r Rank) Russian() string {
	if i := slices.Index(ranks, r); i >= 0 {
		return russianRanks[i]
	}
	return string(r)
}
