package chase_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/rules/cards"
	"github.com/fortuna/fortuna/rules/chase"
)

func TestReadCoversTheDeck(t *testing.T) {
	rows := []struct {
		ranks    string
		distance chase.Range
		club     chase.Complication
		attack   int
		roll     int
	}{
		{"2", chase.OutOfRange, chase.Disaster, 0, -4},
		{"3 4 5 6 7 8 9 10", chase.Long, chase.MajorObstacle, -4, -2},
		{"J Q", chase.Medium, chase.MinorObstacle, -2, 0},
		{"K A", chase.Short, chase.Distraction, 0, 0},
	}
	for _, row := range rows {
		assert.Equal(t, []int{row.attack, row.roll}, []int{row.distance.Penalty(), row.club.Penalty()})
		for rank := range strings.FieldsSeq(row.ranks) {
			for suit, want := range map[string]chase.Complication{"S": "", "H": "", "D": "", "C": row.club} {
				card, err := cards.Parse(rank + suit)
				require.NoError(t, err)
				distance, trouble := chase.Read(card)
				assert.Equal(t, []any{row.distance, want}, []any{distance, trouble}, card)
			}
		}
	}
	for card, want := range map[cards.Card]chase.Range{cards.RedJoker: chase.Short, cards.BlackJoker: chase.Short, 0: chase.OutOfRange} {
		distance, trouble := chase.Read(card)
		assert.Equal(t, want, distance)
		assert.Empty(t, trouble)
	}
}

func ExampleRead() {
	card, _ := cards.Parse("JC")
	distance, trouble := chase.Read(card)
	fmt.Println(distance, distance.Penalty(), trouble)
	// Output: medium -2 minor-obstacle
}

func ExampleHasAdvantage() {
	clubs, _ := cards.Parse("9C")
	spades, _ := cards.Parse("9S")
	fmt.Println(chase.HasAdvantage(clubs, spades), chase.HasAdvantage(clubs, cards.RedJoker))
	fmt.Println(chase.HasAdvantage(clubs, 0), chase.HasAdvantage(0, 0))
	// Output:
	// true false
	// true false
}

func ExampleSpeedBonus() {
	fmt.Println(chase.SpeedBonus(12, 12), chase.SpeedBonus(13, 12), chase.SpeedBonus(23, 12), chase.SpeedBonus(24, 12))
	// Output: 0 2 2 4
}

func ExampleShare() {
	fmt.Println(chase.Share(7, 3), chase.Share(6, 3), chase.Share(1, 4))
	// Output: 3 2 1
}

func ExampleTravel_Trait() {
	fmt.Println(chase.Foot.Trait(), chase.Mounted.Trait(), chase.Land.Trait(), chase.Air.Trait(), chase.Water.Trait())
	// Output: agility riding driving piloting boating
}
