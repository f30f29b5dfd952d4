package referee

import (
	"cmp"
	"errors"
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
)

// ForEach gives one command to several characters, in one entry. The table's
// dice and cards follow their order.
type ForEach struct {
	// Names is empty for the whole party, less the dead, or with Standing less all who are out of action.
	Names    []string
	Standing bool
	Command  func(name string) Command
}

func (f ForEach) bind(g *game) (Command, error) {
	list, err := g.people(f.Names, f.Standing)
	if err != nil {
		return nil, err
	}
	dealt := g.request.Deal.Cards
	if err := cmp.Or(
		refuse(len(list) == 0, &refusal.Error{Code: refusal.NobodyPresent}),
		refuse(g.request.Throw.Critical || g.request.Deal.Keep != 0, &refusal.Error{Code: refusal.DiceForMany}),
	); err != nil {
		return nil, err
	}
	// Each is bound as if it had no cards, since they are not all its own.
	g.request.Deal.Cards = nil
	defer func() { g.request.Deal.Cards = dealt }()
	var all each
	for _, name := range list {
		command, err := g.bind(f.Command(name))
		if err != nil {
			return nil, err
		}
		all.Commands = append(all.Commands, nested{command})
	}
	return all, nil
}

// people returns the ULIDs of the characters and members named, or else of the party.
func (g *game) people(names []string, standing bool) (list []string, err error) {
	for _, name := range g.listed(names) {
		c, member, err := g.individual(name)
		if err != nil {
			return nil, err
		}
		ref := figures.MemberName(c.ID.String(), member)
		if slices.Contains(list, ref) {
			return nil, &refusal.Error{Code: refusal.NamedTwice, Name: figures.MemberName(c.Name, member)}
		}
		list = append(list, ref)
	}
	for _, c := range g.party() {
		if len(names) == 0 && !isDead(c) && (!standing || !c.Out()) {
			list = append(list, c.ID.String())
		}
	}
	return list, nil
}

func (f ForEach) decide(g *game) error {
	all, err := f.bind(g)
	if err != nil {
		return err
	}
	return all.decide(g)
}

// each is a ForEach as it is recorded.
type each struct {
	Commands []nested `json:"commands"`
}

func (e each) decide(g *game) error {
	dealt := g.request.Deal.Cards
	if len(dealt) > 0 && len(dealt) != len(e.Commands) {
		return &refusal.Error{Code: refusal.WrongCardCount, N: len(e.Commands), M: len(dealt)}
	}
	// lacking pairs each name with the dice that the table has to throw.
	var lacking []string
	for i, one := range e.Commands {
		if len(dealt) > 0 {
			g.request.Deal.Cards = dealt[i : i+1]
		}
		err := one.Command.decide(g)
		if why, ok := errors.AsType[*refusal.Error](err); ok && why.Code == refusal.NeedsDice {
			lacking = append(lacking, why.Name, why.Other)
		} else if err != nil {
			return err
		}
	}
	return refuse(lacking != nil, &refusal.Error{Code: refusal.NeedsDice, Words: lacking})
}
