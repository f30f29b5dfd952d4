package referee

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
)

// Undo takes back the latest command or mending, or takes out an earlier entry.
type Undo struct {
	// Entry is 0 for the latest.
	Entry int `json:"entry"`
}

func (u Undo) decide(g *game) error {
	top, err := g.timeline.UndoableEntry()
	if err != nil {
		return err
	}
	// Whatever was done last is in the latest live entry, as a part or as the mending of one.
	acts, latest := actsOf(top), 0
	for _, a := range acts {
		latest = max(latest, slices.Max(append([]int{a.Entry}, a.By...)))
	}
	switch {
	case u.Entry != 0 && (u.Entry != latest || top.Number == 0):
		return Mend{How: events.MendingRemove, Entry: u.Entry}.decide(g)
	case top.Number == 0:
		return &refusal.Error{Code: refusal.NothingToUndo}
	case top.Mended() == nil:
		g.append(&events.EntryUndone{Entry: top.Number})
		g.rewrote = true
		return nil
	}
	entry, err := g.supplies.Entry(latest)
	if err != nil {
		return err
	}
	return g.takeBack(entry, events.MendingUndo)
}

// Redo puts back what the last undo took. Several undos in a row come back one by one.
type Redo struct{}

func (Redo) decide(g *game) error {
	for number := g.timeline.Length(); ; {
		entry, err := g.supplies.Entry(number)
		if err != nil {
			return err
		}
		switch mended := entry.Mended(); {
		case mended != nil && mended.How == events.MendingRedo && mended.Entry < number:
			number = mended.Entry - 1
		case mended == nil && len(entry.Voids()) > 0, mended != nil && mended.How == events.MendingUndo,
			mended != nil && mended.How == events.MendingRemove && number == g.timeline.Length():
			return g.takeBack(entry, events.MendingRedo)
		default:
			return &refusal.Error{Code: refusal.NothingToRedo}
		}
	}
}

// takeBack makes the night as it was just before an entry, which is the last
// thing in force: its parts go, and those that it voided come back as they were.
func (g *game) takeBack(entry events.Entry, how events.Mending) error {
	var voided, back []events.Entry
	gone := len(entry.Parts())
	if gone > 0 {
		var err error
		if _, voided, err = g.timeline.Rewind(entry.Number); err != nil {
			return err
		}
	}
	for _, number := range slices.Backward(entry.Voids()) {
		earlier, err := g.supplies.Entry(number)
		if err != nil {
			return err
		}
		back = append(back, earlier)
	}
	acts := actsOf(voided...)
	if len(acts) < gone {
		return &refusal.Error{Code: refusal.NothingToUndo}
	}
	if checkRetellable(back) != nil {
		return &refusal.Error{Code: refusal.CannotRedo, N: back[0].Number}
	}
	var parts []events.Part
	for _, a := range slices.Concat(acts[:len(acts)-gone], actsOf(back...)) {
		parts = append(parts, a.kept())
	}
	g.emitMending(voided, events.EntryMended{How: how, Entry: entry.Number}, parts)
	return nil
}

// CanRedo reports whether an entry that was undone can be put back.
func CanRedo(entry events.Entry) bool { return checkRetellable([]events.Entry{entry}) == nil }
