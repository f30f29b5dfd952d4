package figures

import (
	"math"
	"slices"
	"sync"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/names"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/edges"
	"github.com/fortuna/fortuna/rules/traits"
)

// CoreRules reports whether Edges, Hindrances and the rules of the sheet apply in full.
func CoreRules(s *projections.Public) bool { return s.On(events.SettingCoreRules) }

// Holds reports whether a list has an Edge, under any spelling.
func Holds(held []edges.Edge, edge edges.Edge) bool {
	wanted := mark(edge)
	for _, one := range held {
		if mark(one)&wanted == 0 {
			continue
		}
		if normal, _ := one.Normal(); normal == edge {
			return true
		}
	}
	return false
}

// mark is a bit that stands for the first two English letters of a name and the
// last, or else all bits. Every English spelling of an Edge has the same, which
// spares a roll from looking up most of a sheet.
func mark(name edges.Edge) uint64 {
	if len(name) >= 2 {
		first, second, last := (name[0]|0x20)-'a', (name[1]|0x20)-'a', (name[len(name)-1]|0x20)-'a'
		if first < 26 && second < 26 && last < 26 {
			return 1 << ((first*7 + second*3 + last) % 64)
		}
	}
	return math.MaxUint64
}

// HasEdge reports whether the character holds an Edge, or has bought it for now.
func HasEdge(c *projections.Character, edge edges.Edge) bool {
	return Holds(c.Edges, edge) || Holds(c.Turn.Bought, edge)
}

// edgeEffect is one effect of an Edge, and the Edges that stand in for that one.
type edgeEffect struct {
	edges.Effect
	edge    edges.Edge
	betters []edges.Edge
}

// statEffects is all that can touch one stat. A roll asks about several, and few Edges touch any one.
type statEffects struct {
	edges []edgeEffect
	// marks has those of the Edges.
	marks uint64
	// hindered means that some Hindrance touches it.
	hindered bool
}

var effectsOn = sync.OnceValue(func() map[edges.Stat]statEffects {
	all, betters := edges.All(), map[edges.Edge][]edges.Edge{}
	for _, edge := range all {
		betters[edge.Replaces()] = append(betters[edge.Replaces()], edge)
	}
	byStat := map[edges.Stat]statEffects{}
	for _, edge := range all {
		for _, effect := range edge.Effects() {
			on := byStat[effect.On]
			on.edges, on.marks = append(on.edges, edgeEffect{effect, edge, betters[edge]}), on.marks|mark(edge)
			byStat[effect.On] = on
		}
	}
	for _, hindrance := range edges.Hindrances() {
		for _, effect := range hindrance.Effects() {
			on := byStat[effect.On]
			on.hindered = true
			byStat[effect.On] = on
		}
	}
	return byStat
})

// Modifiers returns what a character's Edges and Hindrances do to a stat, in
// these circumstances. named lists the Edges that the GM says apply. A value may be 0.
func Modifiers(s *projections.Public, c *projections.Character, on edges.Stat, now edges.Circumstance, named ...edges.Edge) []events.Modifier {
	effects, touched := effectsOn()[on]
	if !touched {
		return nil
	}
	core, due, wanted := CoreRules(s), make([]*edgeEffect, 0, 16), uint64(0)
	for i := range effects.edges {
		if e := &effects.edges[i]; e.When&^now == 0 && (e.Basic || core) || e.When == edges.Named && slices.Contains(named, e.edge) {
			due, wanted = append(due, e), wanted|mark(e.edge)
		}
	}
	var list []events.Modifier
	has := func(edge edges.Edge) bool { return HasEdge(c, edge) }
	for _, held := range [][]edges.Edge{c.Edges, c.Turn.Bought} {
		for i := 0; i < len(held) && len(due) > 0; i++ {
			if mark(held[i])&wanted == 0 {
				continue
			}
			edge, _ := held[i].Normal()
			// An effect counts once, however often its Edge is held.
			due = slices.DeleteFunc(due, func(e *edgeEffect) bool {
				if e.edge == edge && !slices.ContainsFunc(e.betters, has) {
					list = append(list, events.Modifier{Factor: events.FactorEdge, Edge: edge, Value: e.Value})
				}
				return e.edge == edge
			})
		}
	}
	if !core || !effects.hindered {
		return list
	}
	for _, hindrance := range c.Hindrances {
		for _, effect := range hindrance.Effects() {
			if effect.On == on && effect.When&^now == 0 {
				list = append(list, events.Modifier{Factor: events.FactorHindrance, Name: string(hindrance), Value: effect.Value})
			}
		}
	}
	return list
}

// Granted adds up what a character always has of a stat, such as [edges.Cards].
func Granted(s *projections.Public, c *projections.Character, on edges.Stat) int {
	return Sum(Modifiers(s, c, on, 0))
}

// SheetBonus returns the sheet's own bonus to a trait or a figure.
func SheetBonus(sheet *events.Sheet, what traits.Name) int {
	if i := slices.IndexFunc(sheet.Bonuses, func(b events.Bonus) bool { return b.What == what }); i >= 0 {
		return sheet.Bonuses[i].Value
	}
	return 0
}

// Why says why an Edge or a Hindrance is not applied by itself.
type Why string

// The reasons.
const (
	CoreRulesOff Why = "core-rules-off"
	Unknown      Why = "unknown"
	// ByHand is for one that the rules know, and leave to the GM.
	ByHand Why = "by-hand"
	// WhenNamed is for one that applies when the GM names it in a roll.
	WhenNamed Why = "when-named"
	// Stated is for one whose figure the sheet states outright.
	Stated Why = "stated"
	// NoTrademark is for Trademark Weapon, with no weapon marked.
	NoTrademark Why = "no-trademark"
	// NotArcane is for an Arcane Background that is not the one the sheet casts with.
	NotArcane Why = "not-arcane"
)

// Unapplied is an Edge, or else a Hindrance, that is not applied by itself, wholly or in part.
type Unapplied struct {
	Edge      edges.Edge      `json:"edge,omitzero"`
	Hindrance edges.Hindrance `json:"hindrance,omitzero"`
	Why       Why             `json:"why"`
}

// NotApplied lists them in the order of the sheet.
func NotApplied(s *projections.Public, c *projections.Character) []Unapplied {
	var list []Unapplied
	for _, edge := range c.Edges {
		if named, arcane := names.ArcaneEdge(string(edge)); arcane {
			if c.Arcane == "" || named != "" && named != string(c.Arcane) {
				list = append(list, Unapplied{Edge: edge, Why: NotArcane})
			}
			continue
		}
		_, known := edge.Normal()
		if why := whyNot(s, c, edge.Effects(), known); why != "" {
			list = append(list, Unapplied{Edge: edge, Why: why})
		}
	}
	for _, hindrance := range c.Hindrances {
		if why := whyNot(s, c, hindrance.Effects(), hindrance.Effects() != nil); why != "" {
			list = append(list, Unapplied{Hindrance: hindrance, Why: why})
		}
	}
	return list
}

func whyNot(s *projections.Public, c *projections.Character, effects []edges.Effect, known bool) Why {
	some := func(test func(edges.Effect) bool) bool { return slices.ContainsFunc(effects, test) }
	switch {
	case !known:
		return Unknown
	case len(effects) == 0:
		return ByHand
	case !CoreRules(s) && !some(func(e edges.Effect) bool { return e.Basic }) && some(func(e edges.Effect) bool { return e.When != edges.Named }):
		return CoreRulesOff
	case some(func(e edges.Effect) bool { return StatedFigure(&c.Sheet, traits.Name(e.On)) != nil }):
		return Stated
	case some(func(e edges.Effect) bool { return e.When == edges.Named }):
		return WhenNamed
	case some(func(e edges.Effect) bool { return e.When&edges.Trademark != 0 }) &&
		!slices.ContainsFunc(c.Weapons, func(w events.Weapon) bool { return w.Trademark }):
		return NoTrademark
	}
	return ""
}
