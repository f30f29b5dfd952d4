package projections

import (
	"errors"
	"fmt"

	"github.com/fortuna/fortuna/events"
)

// Rewind returns the state as it would be without the live entries from this
// one on, and those entries, oldest first. They have their numbers, rules and
// events alone. It goes no further back than undos can, and changes nothing.
func (t *Timeline) Rewind(from int) (*State, []events.Entry, error) {
	kept := len(t.window)
	for kept > len(t.window)-t.reach && t.window[kept-1].number >= from {
		kept--
	}
	var entries []events.Entry
	for i := range t.window[kept:] {
		entry, err := t.window[kept+i].entry()
		if err != nil {
			return nil, nil, err
		}
		entries = append(entries, entry)
	}
	state, err := t.stateAfter(kept)
	return state, entries, err
}

// UndoableEntry returns the entry that Undoable names, as Rewind would. It is zero if there is none.
func (t *Timeline) UndoableEntry() (events.Entry, error) {
	if t.reach == 0 {
		return events.Entry{}, nil
	}
	return t.window[len(t.window)-1].entry()
}

// void takes back these entries, which must be the latest live ones, latest first.
func (t *Timeline) void(numbers []int) error {
	if len(numbers) == 0 {
		return nil
	}
	for _, number := range numbers {
		if number == 0 || number != t.Undoable() {
			return fmt.Errorf("entry %d cannot be undone here", number)
		}
		t.window, t.reach, t.opening = t.window[:len(t.window)-1], t.reach-1, false
	}
	state, err := t.stateAfter(len(t.window))
	if err == nil {
		t.now = *state
	}
	return err
}

// stateAfter folds the window's first entries into a state of their own.
func (t *Timeline) stateAfter(count int) (*State, error) {
	from, err := t.base.get()
	if err != nil {
		return nil, err
	}
	first := 0
	for i, l := range t.window[:count] {
		if l.after != nil {
			from, first = l.after, i+1
		}
	}
	state := from.Clone()
	return state, foldAll(t.window[first:count], state)
}

// checkShape refuses an undo or a mending whose events are out of place, so
// that no event escapes the fold.
func checkShape(entry events.Entry) error {
	voids, mended := len(entry.Voids()), entry.Mended() != nil
	rest, retelling := entry.Events[voids:], false
	if mended {
		if rest = rest[1:]; entry.Command() == nil {
			return errors.New("a mending ends with its command")
		}
	}
	for i, event := range rest {
		fits := retelling || voids == 0 && !mended
		switch e := event.Data.(type) {
		case *events.EntryRetold:
			fits, retelling = mended && e.Entry > 1 && e.Entry <= entry.Number, true
		case *events.CommandGiven:
			fits = retelling || i == len(rest)-1
		case *events.ReasonGiven:
			fits = true
		case *events.RuleOverruled:
			fits = fits || mended
		case *events.EntryMended, *events.EntryUndone:
			fits = false
		case *events.CampaignStarted, *events.SessionStarted, *events.PhraseGiven, *events.SessionEnded, *events.EntryCorrected:
			fits = voids == 0 && !mended
		}
		if !fits {
			return fmt.Errorf("%s is out of place", event.Data.Type())
		}
	}
	if voids > 1 && !mended {
		return errors.New("an undo voids one entry")
	}
	return nil
}
