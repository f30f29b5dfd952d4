package chase

import "github.com/fortuna/fortuna/rules/cards"

// Range is the distance that a kept card puts its holder's attacks at.
type Range string

// The ranges. Melee needs Short.
const (
	OutOfRange Range = "none"
	Long       Range = "long"
	Medium     Range = "medium"
	Short      Range = "short"
)

// Penalty returns the modifier to an attack at this range.
func (r Range) Penalty() int {
	switch r {
	case Long:
		return -4
	case Medium:
		return -2
	}
	return 0
}

// Complication is the trouble that a kept club brings. Empty means none.
type Complication string

// The complications, worst first.
const (
	Disaster      Complication = "disaster"
	MajorObstacle Complication = "major-obstacle"
	MinorObstacle Complication = "minor-obstacle"
	Distraction   Complication = "distraction"
)

// Penalty returns the modifier to the roll against the complication.
func (c Complication) Penalty() int {
	switch c {
	case Disaster:
		return -4
	case MajorObstacle:
		return -2
	}
	return 0
}

// Read looks a kept card up in the chase table. No card is out of range.
func Read(card cards.Card) (Range, Complication) {
	const jack, king = 11, 13
	if card == 0 {
		return OutOfRange, ""
	}
	distance, trouble := Short, Distraction
	switch rank := card.Rank(); {
	case rank == 2:
		distance, trouble = OutOfRange, Disaster
	case rank < jack:
		distance, trouble = Long, MajorObstacle
	case rank < king:
		distance, trouble = Medium, MinorObstacle
	}
	if card.Suit() != cards.Clubs {
		trouble = ""
	}
	return distance, trouble
}

// HasAdvantage reports whether the holder of own may attack the holder of
// theirs: ranks alone count, and an opponent with no card is always open.
func HasAdvantage(own, theirs cards.Card) bool {
	return own != 0 && (theirs == 0 || own.Rank() >= theirs.Rank())
}
