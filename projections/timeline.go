package projections

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fortuna/fortuna/events"
)

// undoDepth is how many live entries can be undone in a row. It is part of the format.
const undoDepth = 200

// markEvery is how often the state is kept with an entry, so that an undo refolds
// little. It divides stride, so that a new base is mostly there already.
const markEvery = 16

// stride is how many entries leave the window at once. Between strides the base
// stands still, so most writes neither decode nor encode it.
const stride = 32

// Timeline folds a campaign's entries in order, and takes back those that an
// undo voids. The zero value is an empty campaign. Its size does not grow with history.
type Timeline struct {
	length int
	head   events.Hash
	rules  int
	// now is base with the window's entries folded in.
	now    State
	base   baseState
	window []live
	// reach is how many of the window's last entries can be undone.
	reach int
	// opening means that the window's last entry starts a session.
	opening bool
	fair    fairDice
}

// live is an entry of the window that no undo has voided. A snapshot keeps only
// the record, so events is nil until it is needed.
type live struct {
	number int
	record events.Record
	events []events.Event
	rules  int
	// after is the state with this entry in it, or nil.
	after *State
}

// State returns the present state. It is valid until the next Apply.
func (t *Timeline) State() *State { return &t.now }

// Length returns the number of entries, voided ones too.
func (t *Timeline) Length() int { return t.length }

// Head returns the hash of the latest entry.
func (t *Timeline) Head() events.Hash { return t.head }

// Rules returns the highest revision of the rules that any entry was made under.
func (t *Timeline) Rules() int { return t.rules }

// Undoable returns the entry that an undo would void, or 0 if there is none.
func (t *Timeline) Undoable() int {
	if t.reach == 0 {
		return 0
	}
	return t.window[len(t.window)-1].number
}

// Apply folds the next entry, which is the decoded record. It keeps both, so
// neither may change afterwards. After an error the timeline is unusable.
func (t *Timeline) Apply(record events.Record, entry events.Entry) error {
	if err := t.apply(record, entry); err != nil {
		return fmt.Errorf("entry %d: %w", t.length+1, err)
	}
	t.length, t.head, t.rules = entry.Number, entry.Hash, max(t.rules, entry.Rules)
	return nil
}

func (t *Timeline) apply(record events.Record, entry events.Entry) error {
	if entry.Number != t.length+1 || entry.Previous != t.head || len(entry.Events) == 0 {
		return errors.New("it does not follow the entry before")
	}
	if _, first := entry.Events[0].Data.(*events.CampaignStarted); first != (t.length == 0) {
		return errors.New("a campaign starts in its first entry")
	}
	if err := checkShape(entry); err != nil {
		return err
	}
	if err := t.void(entry.Voids()); err != nil || len(entry.Parts()) == 0 {
		return err
	}
	if t.opening {
		t.settle()
	}
	next := live{number: entry.Number, record: record, events: entry.Events, rules: entry.Rules}
	if err := next.foldInto(&t.now); err != nil {
		return err
	}
	if (len(t.window)+1)%markEvery == 0 {
		next.after = t.now.Clone()
	}
	t.window, t.reach = append(t.window, next), min(t.reach+1, undoDepth)
	for _, event := range entry.Events {
		switch event.Data.(type) {
		case *events.SessionStarted:
			t.opening = true
		case *events.CampaignStarted, *events.PhraseGiven, *events.SessionEnded:
			t.settle()
		}
		t.fair.note(event, &t.now)
	}
	if len(t.window) < undoDepth+stride {
		return nil
	}
	base, err := t.base.get()
	if err != nil {
		return err
	}
	passed := t.window[:stride]
	t.window = t.window[stride:]
	for i, l := range slices.Backward(passed) {
		if l.after != nil {
			*base, passed = *l.after.Clone(), passed[i+1:]
			break
		}
	}
	return foldAll(passed, base)
}

// settle puts everything so far beyond an undo's reach.
func (t *Timeline) settle() {
	t.base, t.window, t.reach, t.opening = baseState{state: *t.now.Clone()}, nil, 0, false
}

func foldAll(entries []live, state *State) error {
	for i := range entries {
		if err := entries[i].foldInto(state); err != nil {
			return err
		}
	}
	return nil
}

// entry returns the live entry, with its number, rules and events alone.
func (l *live) entry() (events.Entry, error) {
	if l.events == nil {
		entry, err := l.record.Decode()
		if err != nil {
			return events.Entry{}, err
		}
		l.events, l.rules = entry.Events, entry.Rules
	}
	return events.Entry{Number: l.number, Rules: l.rules, Events: l.events}, nil
}

func (l *live) foldInto(state *State) error {
	entry, err := l.entry()
	if err != nil {
		return err
	}
	for _, part := range entry.Parts() {
		if err := state.ApplyPart(part); err != nil {
			return err
		}
	}
	return nil
}
