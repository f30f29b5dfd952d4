// Package edges knows the Edges that the rules name, and what each requires.
package edges

import (
	"slices"
	"strings"
	"sync"

	"github.com/fortuna/fortuna/rules/internal/term"
	"github.com/fortuna/fortuna/rules/traits"
)

// Edge is a known Edge's English name, or any other Edge as it was typed.
type Edge string

// The Edges whose effects Fortuna applies.
const (
	Lucky                 Edge = "Lucky"
	LuckyDevil            Edge = "Lucky Devil"
	FortunesFavourite     Edge = "Fortune's Favourite"
	ImprovisationIsAPlan  Edge = "Improvisation Is a Plan"
	Ace                   Edge = "Ace"
	FleetFooted           Edge = "Fleet-Footed"
	CombatReflexes        Edge = "Combat Reflexes"
	Elan                  Edge = "Elan"
	NervesOfSteel         Edge = "Nerves of Steel"
	ImprovedNervesOfSteel Edge = "Improved Nerves of Steel"
)

// Requirements is what a character needs to take an Edge.
type Requirements struct {
	Rank traits.Rank
	// Edge must be held already, unless it is empty.
	Edge Edge
	// Traits must all be met.
	Traits []Minimum
	// Held is how many Edges of any kind must be held besides the new one.
	Held int
	// Combat marks a Combat Edge.
	Combat bool
}

// Minimum is met by any one of its traits at a die of Sides or more.
type Minimum struct {
	AnyOf []traits.Name
	Sides int
}

var byKey = sync.OnceValue(func() map[string]*row {
	index := make(map[string]*row)
	rows := table()
	for i := range rows {
		r := &rows[i]
		index[term.Key(string(r.edge))], index[term.Key(r.russian)] = r, r
	}
	for spelling, edge := range map[string]Edge{
		"fortunes favorite": FortunesFavourite, "любимица фортуны": FortunesFavourite,
		"удачливая": Lucky, "везунья": LuckyDevil, "быстроногая": FleetFooted,
		"стремительная": "Quick", "хладнокровная": "Level Headed",
	} {
		index[spelling] = index[term.Key(string(edge))]
	}
	return index
})

// Parse reads an Edge's English or Russian name, in any case, with spaces or
// hyphens, with or without apostrophes. An unknown Edge keeps its spelling.
func Parse(text string) (edge Edge, known bool) {
	if r := byKey()[term.Key(text)]; r != nil {
		return r.edge, true
	}
	return Edge(strings.Join(strings.Fields(text), " ")), false
}

// Known lists the Edges that the rules name.
func Known() []Edge {
	var list []Edge
	for _, r := range table() {
		list = append(list, r.edge)
	}
	return list
}

// Is reports whether two spellings name one Edge.
func (e Edge) Is(other Edge) bool { return term.Key(string(e)) == term.Key(string(other)) }

// Requirements returns what the Edge needs. An unknown Edge needs nothing.
func (e Edge) Requirements() Requirements {
	r := byKey()[term.Key(string(e))]
	if r == nil {
		return Requirements{Rank: traits.Novice}
	}
	needs := r.needs
	needs.Traits = slices.Clone(needs.Traits)
	return needs
}

// Russian returns the Russian name, or an unknown Edge as it is.
func (e Edge) Russian() string {
	if r := byKey()[term.Key(string(e))]; r != nil {
		return r.russian
	}
	return string(e)
}
