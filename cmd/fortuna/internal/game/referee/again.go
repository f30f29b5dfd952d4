package referee

import (
	"encoding/binary"
	"errors"
	"fmt"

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
