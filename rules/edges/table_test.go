package edges_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fortuna/fortuna/rules/edges"
)

func describe(effects []edges.Effect) string {
	circumstances := []string{"named", "melee", "ranged", "unarmed", "still", "trademark", "unaware", "giant", "joker", "incapacitation", "smarts"}
	var parts []string
	for _, effect := range effects {
		part := fmt.Sprintf("%s %d", effect.On, effect.Value)
		for bit, name := range circumstances {
			if effect.When&(1<<bit) != 0 {
				part += " " + name
			}
		}
		if effect.Basic {
			part += " basic"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func TestWhatEachEdgeChanges(t *testing.T) {
	got := map[edges.Edge]string{}
	for _, edge := range edges.All() {
		if text := describe(edge.Effects()); text != "" {
			got[edge] = text
		}
	}
	assert.Equal(t, map[edges.Edge]string{
		"Lucky": "Luck roll 2 basic", "Lucky Devil": "Luck roll 1 basic", "Fortune's Favourite": "Luck roll 1 basic",
		"Improvisation Is a Plan": "House luck 1 basic", "Fleet-Footed": "pace 2 basic, Running die 10 basic",
		"Ace": "boating 2 basic, driving 2 basic, piloting 2 basic, Soak for a vehicle 1", "Combat Reflexes": "Unshake 2 basic",
		"Elan": "Reroll 2 basic", "Nerves of Steel": "Wounds 1 basic", "Improved Nerves of Steel": "Wounds 2 basic",

		"Quick": "Redraw 5 basic", "Level Headed": "Cards 1 basic", "Improved Level Headed": "Cards 2 basic",
		"Luck": "bennies 1", "Great Luck": "bennies 2", "No Mercy": "Reroll damage 1",
		"Block": "parry 1", "Improved Block": "parry 2", "Acrobat": "agility 2 named, parry 1",
		"Weapon Master": "parry 1", "Master of Arms": "parry 2",
		"Brawny": "toughness 1", "Tough as Nails": "toughness 1", "Improved Tough as Nails": "toughness 2",
		"Dodge": "Attacked -1 ranged", "Improved Dodge": "Attacked -2 ranged", "Florentine": "Gang up 1",
		"Trademark Weapon": "Attack 1 trademark", "Improved Trademark Weapon": "Attack 2 trademark", "Marksman": "Aim 2 ranged still",
		"Frenzy": "Frenzy 0", "Improved Frenzy": "Frenzy 2", "Sweep": "Sweep 0", "Improved Sweep": "Sweep 2",
		"Counterattack": "Counterattack 0", "Improved Counterattack": "Counterattack 2",
		"Ambidextrous": "Off hand 2", "Two-Fisted": "Two weapons 2", "Rock and Roll": "Automatic fire 2 still", "Steady Hands": "Running 1",
		"Brawler": "damage 2 unarmed", "Bruiser": "Raise die 8 unarmed", "Martial Artist": "Damage die 4 unarmed",
		"Improved Martial Artist": "Damage die 6 unarmed", "Giant Killer": "Damage die 6 giant", "Assassin": "damage 2 unaware",
		"Dead Shot": "Double damage 1 ranged joker", "Mighty Blow": "Double damage 1 melee joker",
		"Hard to Kill": "Wounds 3 incapacitation", "Harder to Kill": "Cheat death 1", "Healer": "healing 2", "Fast Healer": "Natural healing 2",
		"Alertness": "notice 2", "Investigator": "investigation 2, streetwise 2", "Mr. Fix It": "repair 2",
		"Thief": "stealth 2 named, climbing 2, lockpicking 2", "Strong Willed": "taunt 2, intimidation 2, Resist a test of will 2",
		"Brave": "Any roll 2 named", "Scholar": "Any roll 2 named", "Champion": "damage 2 named",
		"Woodsman":           "stealth 2 named, survival 2 named, tracking 2 named",
		"Jack-of-all-Trades": "Unskilled 2 smarts", "Killer Instinct": "Wins ties 1",
		"Attractive": "persuasion 2, streetwise 2", "Very Attractive": "persuasion 4, streetwise 4",
		"Charismatic": "persuasion 2, streetwise 2", "Noble": "persuasion 2, streetwise 2",
	}, got)
}

func TestWhatEachHindranceChanges(t *testing.T) {
	got := map[edges.Hindrance]string{}
	for _, hindrance := range edges.Hindrances() {
		got[hindrance] = describe(hindrance.Effects())
		parsed, known := edges.ParseHindrance(strings.ToLower(hindrance.Russian()))
		assert.True(t, known && parsed == hindrance, hindrance)
	}
	assert.Equal(t, map[edges.Hindrance]string{
		"Bad Luck": "bennies -1", "Young": "bennies 1", "Small": "toughness -1", "Obese": "toughness 1, pace -1, Running die 4",
		"Lame": "pace -2, Running die 4", "One Leg": "Max Pace 2, Running die 0", "Elderly": "pace -1",
		"All Thumbs": "repair -2", "Clueless": "common knowledge -2", "Habit": "persuasion -1, streetwise -1",
		"Mean": "persuasion -2, streetwise -2", "Outsider": "persuasion -2, streetwise -2", "Ugly": "persuasion -2, streetwise -2",
	}, got)
}

func TestEveryEdgeHasOneNormalForm(t *testing.T) {
	for _, edge := range edges.All() {
		for _, text := range []string{strings.ToLower(string(edge)), strings.ReplaceAll(edge.Russian(), " ", "-")} {
			normal, known := edges.Edge(text).Normal()
			assert.True(t, known && normal == edge, text)
		}
		if base := edge.CoreRequirements().Edge; base != "" {
			assert.Contains(t, edges.All(), base)
		}
	}
}

func ExampleEdge_CoreRequirements() {
	fmt.Println(edges.Edge("healer").Requirements().Traits, edges.Edge("healer").CoreRequirements().Traits)
	fmt.Println(edges.NervesOfSteel.Requirements().WildCard, edges.NervesOfSteel.CoreRequirements().WildCard)
	// Output:
	// [] [{[spirit] 8}]
	// false true
}

func ExampleParseHindrance() {
	fmt.Println(edges.ParseHindrance("bad-luck"))
	fmt.Println(edges.ParseHindrance("Habit (Minor)"))
	fmt.Println(edges.ParseHindrance("Loyal"))
	// Output:
	// Bad Luck true
	// Habit (Minor) true
	// Loyal false
}
