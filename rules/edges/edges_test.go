package edges_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fortuna/fortuna/rules/edges"
)

func TestEveryEdgeGoesByBothNames(t *testing.T) {
	for _, edge := range edges.Known() {
		for _, text := range []string{strings.ToUpper(string(edge)), strings.ReplaceAll(edge.Russian(), " ", "-")} {
			parsed, known := edges.Parse(text)
			assert.True(t, known && parsed == edge, text)
		}
	}
}

func TestEveryCombatEdgesRequirements(t *testing.T) {
	var got []string
	for _, edge := range edges.Known() {
		if needs := edge.Requirements(); needs.Combat {
			line := fmt.Sprintf("%s: %.1s %s", edge, needs.Rank, needs.Edge)
			for _, least := range needs.Traits {
				line += fmt.Sprint(least.AnyOf, least.Sides)
			}
			got = append(got, strings.TrimSpace(line))
		}
	}
	assert.ElementsMatch(t, []string{
		"Block: s [fighting] 8", "Brawler: n [strength] 8", "Bruiser: s Brawler", "Combat Reflexes: s",
		"Counterattack: s [fighting] 8", "Dodge: s [agility] 8", "Elan: n [spirit] 8", "Extraction: n [agility] 8",
		"First Strike: n [agility] 8", "Florentine: n [agility] 8[fighting] 8", "Frenzy: s [fighting] 10", "Giant Killer: v",
		"Hard to Kill: n [spirit] 8", "Harder to Kill: v Hard to Kill", "Improvisational Fighter: s [smarts] 6",
		"Killer Instinct: h", "Level Headed: s [smarts] 8", "Marksman: s", "Martial Artist: n [fighting] 6",
		"Nerves of Steel: n [vigor] 8", "No Mercy: s", "Quick Draw: n [agility] 8", "Rock and Roll: s [shooting] 8",
		"Steady Hands: n [agility] 8", "Sweep: n [strength] 8[fighting] 8", "Trademark Weapon: n [fighting shooting] 10",
		"Two-Fisted: n [agility] 8", "Improved Block: v Block", "Improved Counterattack: v Counterattack", "Improved Dodge: v Dodge",
		"Improved Frenzy: v Frenzy", "Improved Martial Artist: v Martial Artist", "Improved Sweep: v Sweep",
		"Improved Trademark Weapon: v Trademark Weapon", "Improved First Strike: h First Strike",
		"Improved Level Headed: s Level Headed", "Improved Extraction: n Extraction", "Improved Nerves of Steel: n Nerves of Steel",
	}, got)
}

func ExampleParse() {
	fmt.Println(edges.Parse("fortunes-favourite"))
	fmt.Println(edges.Parse("везунчик"))
	fmt.Println(edges.Parse("Luck"))
	// Output:
	// Fortune's Favourite true
	// Lucky Devil true
	// Luck false
}

func ExampleEdge_Requirements() {
	needs := edges.FortunesFavourite.Requirements()
	fmt.Println(needs.Edge, needs.Held, needs.Traits)
	// Output: Lucky Devil 9 [{[luck] 8}]
}
