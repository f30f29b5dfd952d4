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

// Normal returns Edges under the names that the tables give them, each once.
func Normal(held ...[]edges.Edge) []edges.Edge {
	var list []edges.Edge
	for _, some := range held {
		list = slices.Grow(list, len(some))
		for _, edge := range some {
			if edge, _ = edge.Normal(); !slices.Contains(list, edge) {
				list = append(list, edge)
			}
		}
	}
	return list
}

// Holds reports whether a list has an Edge, under any spelling.
func Holds(held []edges.Edge, edge edges.Edge) bool {
	initials := initial(edge)
	for _, one := range held {
		if initial(one)&initials == 0 {
			continue
		}
		if normal, _ := one.Normal(); normal == edge {
			return true
		}
	}
	return false
}

// initial has a bit for the English letter that a name begins with, or else all
// bits. No English spelling of an Edge begins with another letter, so it spares
// a roll from looking up most of a sheet.
func initial(edge edges.Edge) uint32 {
	if edge != "" {
		if letter := (edge[0] | 0x20) - 'a'; letter < 26 {
			return 1 << letter
		}
	}
	return math.MaxUint32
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

// effectsOn lists them by stat. A roll asks about several stats, and few Edges touch any one.
var effectsOn = sync.OnceValue(func() map[edges.Stat][]edgeEffect {
	all, betters := edges.All(), map[edges.Edge][]edges.Edge{}
	for _, edge := range all {
		betters[edge.Replaces()] = append(betters[edge.Replaces()], edge)
	}
	byStat := map[edges.Stat][]edgeEffect{}
	for _, edge := range all {
		for _, effect := range edge.Effects() {
			byStat[effect.On] = append(byStat[effect.On], edgeEffect{effect, edge, betters[edge]})
		}
	}
	return byStat
})

// hindered has the stats that some Hindrance touches.
var hindered = sync.OnceValue(func() map[edges.Stat]bool {
	stats := map[edges.Stat]bool{}
	for _, hindrance := range edges.Hindrances() {
		for _, effect := range hindrance.Effects() {
			stats[effect.On] = true
		}
	}
	return stats
})

// Modifiers returns what a character's Edges and Hindrances do to a stat, in
// these circumstances. named lists the Edges that the GM says apply. A value may be 0.
func Modifiers(s *projections.Public, c *projections.Character, on edges.Stat, now edges.Circumstance, named ...edges.Edge) []events.Modifier {
	core, due, initials := CoreRules(s), make([]*edgeEffect, 0, 16), uint32(0)
	for effects, i := effectsOn()[on], 0; i < len(effects); i++ {
		if e := &effects[i]; e.When&^now == 0 && (e.Basic || core) || e.When == edges.Named && slices.Contains(named, e.edge) {
			due, initials = append(due, e), initials|initial(e.edge)
		}
	}
	var list []events.Modifier
	has := func(edge edges.Edge) bool { return HasEdge(c, edge) }
	for _, held := range [][]edges.Edge{c.Edges, c.Turn.Bought} {
		for i := 0; i < len(held) && len(due) > 0; i++ {
			if initial(held[i])&initials == 0 {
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
	if !core || !hindered()[on] {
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
