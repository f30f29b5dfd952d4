package referee

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/names"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/edges"
)

// parseEdge reads an Edge as a sheet stores it. Without the core rules, one
// that only they know keeps its spelling.
func (g *game) parseEdge(text string) (edges.Edge, error) {
	name, err := CleanName(text)
	edge, _ := edges.Parse(name)
	if figures.CoreRules(&g.Public) {
		edge, _ = edge.Normal()
	}
	return edge, err
}

// sameEdge matches the spellings of one Edge: under the core rules, in either language.
func (g *game) sameEdge(edge edges.Edge) func(edges.Edge) bool {
	return func(other edges.Edge) bool {
		if figures.CoreRules(&g.Public) {
			other, _ = other.Normal()
		}
		return edge.Is(other)
	}
}

func (g *game) requirements(edge edges.Edge) edges.Requirements {
	if figures.CoreRules(&g.Public) {
		return edge.CoreRequirements()
	}
	return edge.Requirements()
}

// NearestEdge returns the Edge that an unknown one is a slip away from, or "".
func NearestEdge(edge edges.Edge) string {
	if _, known := edge.Normal(); known {
		return ""
	}
	var spellings []string
	for _, known := range edges.All() {
		spellings = append(spellings, string(known), known.Russian())
	}
	return names.Nearest(string(edge), spellings)
}

// namedEdges finds the Edges that the GM says apply to a character's roll.
func (g *game) namedEdges(c *projections.Character, typed []string) ([]edges.Edge, error) {
	var list []edges.Edge
	for _, text := range typed {
		name, err := CleanName(text)
		if err != nil {
			return nil, err
		}
		edge, _ := edges.Edge(name).Normal()
		if c == nil {
			return nil, &refusal.Error{Code: refusal.EdgeAddsNothing, Edge: edge}
		}
		if !figures.HasEdge(c, edge) {
			return nil, &refusal.Error{Code: refusal.EdgeNotHeld, Name: c.Name, Edge: edge, Suggestion: NearestEdge(edge)}
		}
		list = append(list, edge)
	}
	return list, nil
}

// needApplied refuses a named Edge that has added nothing to any of these modifiers.
func needApplied(named []edges.Edge, modifiers []events.Modifier) error {
	for _, edge := range named {
		if !slices.ContainsFunc(modifiers, func(m events.Modifier) bool { return m.Edge == edge }) {
			return &refusal.Error{Code: refusal.EdgeAddsNothing, Edge: edge}
		}
	}
	return nil
}

func (k SheetChanges) changeEdges(g *game, sheet *events.Sheet) error {
	if k.imported && len(k.Edges) > 0 {
		// The file's list replaces ours, but for the luck Edges, which other tools lack.
		sheet.Edges = slices.DeleteFunc(slices.Clone(sheet.Edges), func(edge edges.Edge) bool { return !figures.IsLuckEdge(edge) })
	}
	for i, text := range slices.Concat(k.DropEdges, k.Edges) {
		edge, err := g.parseEdge(text)
		if err != nil {
			return err
		}
		adding := i >= len(k.DropEdges)
		if !adding && !slices.ContainsFunc(sheet.Edges, g.sameEdge(edge)) {
			// The sheet may show it in the other language.
			meant, _ := edge.Normal()
			j := slices.IndexFunc(sheet.Edges, func(held edges.Edge) bool { normal, _ := held.Normal(); return normal == meant })
			if j < 0 {
				return &refusal.Error{Code: refusal.EdgeNotHeld, Name: sheet.Name, Edge: edge}
			}
			edge = sheet.Edges[j]
		}
		sheet.Edges = put(sheet.Edges, edge, adding, g.sameEdge(edge))
	}
	return nil
}

func (k SheetChanges) changeHindrances(sheet *events.Sheet) error {
	if k.imported && len(k.Hindrances) > 0 {
		sheet.Hindrances = nil
	}
	for i, text := range slices.Concat(k.DropHindrances, k.Hindrances) {
		name, err := CleanName(text)
		if err != nil {
			return err
		}
		hindrance, _ := edges.ParseHindrance(name)
		same := func(other edges.Hindrance) bool { return edges.Edge(other).Is(edges.Edge(hindrance)) }
		adding := i >= len(k.DropHindrances)
		if !adding && !slices.ContainsFunc(sheet.Hindrances, same) {
			return &refusal.Error{Code: refusal.HindranceNotHeld, Name: sheet.Name, Other: name}
		}
		sheet.Hindrances = put(sheet.Hindrances, hindrance, adding, same)
	}
	return nil
}
