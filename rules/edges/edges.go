// Package edges knows the Edges and Hindrances that the rules name: what each
// requires, what it changes and when.
//
// The basic Edges count in every campaign. Most effects, the other Edges and
// the Hindrances belong to the core rules, which a campaign may leave off.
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

// The Edges that a rule refers to.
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
	// WildCard means that no Extra may have it.
	WildCard bool
}

// Minimum is met by any one of its traits at a die of Sides or more.
type Minimum struct {
	AnyOf []traits.Name
	Sides int
}

var (
	edgeIndex  = sync.OnceValue(func() index { return indexOf(slices.Concat(basicEdges(), coreEdges()), edgeSpellings) })
	basicIndex = sync.OnceValue(func() index { return indexOf(basicEdges(), edgeSpellings) })
)

// Parse reads a basic Edge's English or Russian name, in any case, with spaces
// or hyphens, with or without apostrophes. Any other keeps its spelling: see [Edge.Normal].
func Parse(text string) (edge Edge, known bool) {
	if r := basicIndex().find(text); r != nil {
		return Edge(r.name), true
	}
	return Edge(strings.Join(strings.Fields(text), " ")), false
}

// Normal returns the Edge under its English name, however it was spelt, if the
// core rules know it. Otherwise it returns e.
func (e Edge) Normal() (edge Edge, known bool) {
	if r := edgeIndex().find(string(e)); r != nil {
		return Edge(r.name), true
	}
	return e, false
}

// Known lists the basic Edges.
func Known() []Edge { return namesOf[Edge](basicEdges()) }

// All lists the Edges that the core rules know, the basic ones first.
func All() []Edge { return append(Known(), namesOf[Edge](coreEdges())...) }

// Is reports whether two spellings differ only in case, spacing or punctuation.
func (e Edge) Is(other Edge) bool {
	return term.Same(string(e), string(other))
}

// Requirements returns what a basic Edge needs without the core rules. Any other needs nothing.
func (e Edge) Requirements() Requirements {
	r := basicIndex().find(string(e))
	if r == nil {
		return Requirements{Rank: traits.Novice}
	}
	all := r.needs.Requirements
	all.Traits = slices.Clone(all.Traits)
	return all
}

// CoreRequirements returns what the Edge needs under the core rules.
func (e Edge) CoreRequirements() Requirements {
	r := edgeIndex().find(string(e))
	if r == nil {
		return Requirements{Rank: traits.Novice}
	}
	all := r.needs.Requirements
	all.Traits, all.WildCard = slices.Concat(all.Traits, r.needs.core.Traits), r.needs.core.WildCard
	return all
}

// Effects returns what the Edge changes. It is empty for one that the GM applies.
// The list is shared, and must not be changed.
func (e Edge) Effects() []Effect { return edgeIndex().effects(string(e)) }

// Replaces returns the Edge whose effects this one's stand in for, or "".
func (e Edge) Replaces() Edge {
	if r := edgeIndex().find(string(e)); r != nil && r.needs.replaces {
		return r.needs.Edge
	}
	return ""
}

// Russian returns the Russian name, or an unknown Edge as it is.
func (e Edge) Russian() string { return edgeIndex().russian(string(e)) }
