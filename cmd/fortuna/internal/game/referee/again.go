package referee

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"

	"github.com/go-json-experiment/json"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

// ErrNoCommand means that an entry does not record what was asked for.
var ErrNoCommand = errors.New("the entry has no command")

// Again decides an entry's recorded command again, on the timeline before it,
// with the dice and cards that it had. An honest entry of this Revision gives
// events that [Differ] finds the same. Where its seals are closed, what they
// decide is taken from its public part. earlier is as Supplies.Entry.
func Again(timeline *projections.Timeline, entry events.Entry, earlier func(int) (events.Entry, error)) ([]events.Event, error) {
	decided, _, err := new(Retrial).Again(timeline.State().Clone(), timeline, &entry, earlier)
	return decided, err
}

// Retrial decides one entry after another again, in the same memory.
type Retrial struct {
	game   game
	recall recall
	// issued counts the IDs that were made up.
	issued uint64
}

// noHistory is only ever read.
var noHistory projections.Timeline

// Again is [Again] with no copy of the state before the entry. It uses that
// state up, and returns the one that the events leave. The events last until
// the next call. With no timeline, a command that looks back is refused.
func (r *Retrial) Again(before *projections.State, timeline *projections.Timeline, entry *events.Entry, earlier func(int) (events.Entry, error)) (decided []events.Event, after *projections.State, err error) {
	g := &r.game
	if g.counters == nil {
		g.counters = map[events.ID]int{}
		g.supplies.Pick = func(int) int { return 0 }
		g.supplies.NewID = func() (id events.ID) {
			r.issued++
			binary.BigEndian.PutUint64(id[8:], r.issued)
			return id
		}
		g.supplies.NewSeed = func() events.Hash {
			return sealOf(firstOf[*events.SessionStarted](g.onRecord.Events), events.SessionSeed{}).Seed
		}
	}
	clear(g.counters)
	*g = game{
		State: before, timeline: timeline, number: entry.Number, onRecord: entry, recall: &r.recall,
		supplies: g.supplies, counters: g.counters, events: g.events[:0],
	}
	if r.issued, g.supplies.Entry = 0, earlier; timeline == nil {
		g.timeline = &noHistory
		g.supplies.Entry = func(int) (events.Entry, error) { return events.Entry{}, errors.New("the entry is no mending") }
	}
	decided, err = g.again()
	return decided, g.State, err
}

func (g *game) again() (decided []events.Event, err error) {
	entry := g.onRecord
	if entry.Command() == nil {
		return nil, ErrNoCommand
	}
	// A forged command may ask for what no front end would.
	defer func() {
		if fault := recover(); fault != nil {
			decided, err = nil, fmt.Errorf("the command cannot be decided: %v", fault)
		}
	}()
	own := entry.Own()
	if g.request, err = readBack(events.Part{Events: own}); err != nil {
		return nil, err
	}
	g.recall.renew(own)
	if entry.Mended() != nil {
		g.recordedParts = entry.Parts()
	}
	g.recall.noteClosed(own)
	// Only a mending keeps dice.
	for i := range g.recall.rolls {
		g.recall.rolls[i].Kept = 0
	}
	g.request.Deal.Cards = g.recall.drawAgain(g.recall.cards)
	g.recall.cards, g.recall.newCards = nil, true
	if lacksReason(own) && entry.Mended() == nil {
		return nil, &refusal.Error{Code: refusal.AnywayNeedsWhy}
	}
	return g.decision()
}

// Differ returns the place of the first recorded event that is not as decided,
// or -1. It compares what the record shows: no closed seal, and no seed.
func Differ(recorded, decided []events.Event) int {
	for i, event := range recorded {
		if i >= len(decided) || !samePublic(event, decided[i]) || event.Secret != nil && !sameValue(event.Secret, decided[i].Secret) {
			return i
		}
	}
	if len(decided) > len(recorded) {
		return len(recorded) - 1
	}
	return -1
}

func samePublic(a, b events.Event) bool {
	// A seed is checked against its commitment, and a player's copy lacks it until the end.
	if x, y, ok := pair[*events.SessionStarted, *events.SessionStarted](a.Data, b.Data); ok {
		return x.Number == y.Number
	}
	if x, y, ok := pair[*events.SessionEnded, *events.SessionEnded](a.Data, b.Data); ok {
		return x.Number == y.Number
	}
	return sameValue(a.Data, b.Data)
}

// sameValue reports whether two payloads or secrets would be stored alike.
func sameValue(a, b any) bool {
	if identical(reflect.ValueOf(a), reflect.ValueOf(b)) {
		return true
	}
	one, err := json.Marshal(a, json.Deterministic(true))
	other, otherErr := json.Marshal(b, json.Deterministic(true))
	return reflect.TypeOf(a) == reflect.TypeOf(b) && err == nil && otherErr == nil && bytes.Equal(one, other)
}

// identical is reflect.DeepEqual for plain data, which spares it the search for
// cycles. It says no to whatever it does not know.
func identical(a, b reflect.Value) bool {
	return a.IsValid() && b.IsValid() && a.Type() == b.Type() && identicalAlike(a, b)
}

func identicalAlike(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.String:
		return a.String() == b.String()
	case reflect.Int:
		return a.Int() == b.Int()
	case reflect.Bool:
		return a.Bool() == b.Bool()
	case reflect.Pointer:
		return a.UnsafePointer() == b.UnsafePointer() || !a.IsNil() && !b.IsNil() && identicalAlike(a.Elem(), b.Elem())
	case reflect.Struct:
		for i := range a.NumField() {
			if !identicalAlike(a.Field(i), b.Field(i)) {
				return false
			}
		}
		return true
	case reflect.Slice:
		if a.Len() != b.Len() || a.IsNil() != b.IsNil() {
			return false
		}
		for i := 0; i < a.Len() && a.UnsafePointer() != b.UnsafePointer(); i++ {
			if !identicalAlike(a.Index(i), b.Index(i)) {
				return false
			}
		}
		return true
	case reflect.Array:
		return a.Type().Elem().Kind() == reflect.Uint8 && a.CanAddr() && b.CanAddr() && bytes.Equal(a.Bytes(), b.Bytes())
	case reflect.Map, reflect.Interface:
		return a.IsNil() && b.IsNil()
	}
	return a.Equal(b)
}
