package referee

import (
	"cmp"
	"errors"
	"maps"
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/dice"
)

// retelling is a mending in progress: the entries that it voids, told anew one by one.
type retelling struct {
	// g decides the mending itself.
	g      *game
	voided []events.Entry
	was    []act
	now    []events.Part
	// state has now folded in.
	state *projections.State
	// awaited is the step that the latest waiting entry waits for.
	awaited events.ID
	// nextRound is an entry that began a round and now waits, as it was, with the step that it waits for.
	nextRound *act
	roundStep events.ID
}

// keep tells an entry as it was.
func (r *retelling) keep(a act) error {
	part := a.kept()
	r.now, r.awaited = append(r.now, part), cmp.Or(part.Awaits, r.awaited)
	return r.state.ApplyPart(part)
}

// add tells an entry as it has come out. named marks it as amended in any case.
func (r *retelling) add(was act, part events.Part, named bool) error {
	part.Entry, part.Before, part.By = was.Entry, was.Before, was.By
	if named || part.Dropped != was.Dropped || part.Awaits.IsZero() != was.Awaits.IsZero() || !sameTelling(was.kept().Events, part.Events) {
		part.By = append(slices.Clip(part.By), r.g.number)
	}
	r.now, r.awaited = append(r.now, part), cmp.Or(part.Awaits, r.awaited)
	return r.state.ApplyPart(part)
}

// retell decides a later command again. One that no longer applies is dropped.
func (r *retelling) retell(a act, later []act) error {
	if a.Dropped && a.Awaits.IsZero() {
		return r.keep(a)
	}
	request, had, err := r.recallOf(a)
	if err != nil {
		return err
	}
	// What was played while a round waited to begin belongs to the round before.
	if had.turns.ofRound && r.nextRound != nil && (!r.nextRound.Dropped || a.Dropped) {
		return r.add(a, events.Part{EntryRetold: events.EntryRetold{Dropped: true, Awaits: r.roundStep}}, false)
	}
	r.foreseeComplications(had, later)
	if recorded, checking := r.onRecord(a.Entry); checking {
		had.noteFresh(recorded.Events)
		had.noteClosed(recorded.Events)
	}
	g, counters := r.game(a.Entry, request, had), r.g.counters
	part, err := r.decide(g)
	cleared := slices.IndexFunc(r.state.Owed, func(o projections.Owed) bool { return o.Waiting != 0 && !g.owes(withID(o.ID)) })
	why, refused := errors.AsType[*refusal.Error](err)
	_, unreadable := errors.AsType[*dice.Error](err)
	missing, short := isMissing(err)
	switch {
	case err == nil && len(part.Events) == 0:
		part.Dropped, part.Awaits = true, r.blockedBy(nil)
	case err == nil && cleared >= 0:
		// It waits too: with the step gone, nothing would bring back the entries before it.
		part, r.g.counters = events.Part{EntryRetold: events.EntryRetold{Dropped: true, Awaits: r.state.Owed[cleared].ID}}, counters
	case err == nil:
	case refused && why.Code == refusal.DealtTwice, !refused && !unreadable && !short:
		return err
	case had.sealed:
		// Nothing follows from a secret roll, and to drop it would tell on whose it was.
		return r.keep(a)
	case short:
		if part, err = r.wait(a, request, g.overruled, missing); err != nil {
			return err
		}
	default:
		part.Dropped, part.Awaits = true, r.blockedBy(why)
	}
	if had.turns.round != 0 && !part.Awaits.IsZero() && r.nextRound == nil {
		r.nextRound, r.roundStep = &a, part.Awaits
	}
	return r.add(a, part, false)
}

// game returns the decision of one entry, on the state so far.
func (r *retelling) game(number int, request Request, had *recall) *game {
	return &game{
		State: r.state.Clone(), timeline: r.g.timeline, supplies: r.g.supplies, counters: maps.Clone(r.g.counters),
		number: number, request: request, recall: had, mending: r.g,
	}
}

// decide keeps the fair dice that a command used only if it stands.
func (r *retelling) decide(g *game) (events.Part, error) {
	told, err := g.decision()
	if err == nil {
		r.g.counters = g.counters
	}
	return events.Part{Events: told}, err
}

func isMissing(err error) (*missingDice, bool) { return errors.AsType[*missingDice](err) }

// wait drops an entry until it has the dice that it lacks, which become owed.
func (r *retelling) wait(a act, request Request, overruled []refusal.Code, missing *missingDice) (events.Part, error) {
	had := &recall{}
	had.noteIDs(a.Events)
	if recorded, checking := r.onRecord(a.Entry); checking {
		had.noteFresh(recorded.Events)
	}
	g, step := r.game(a.Entry, request, had), missing.step
	if !g.owes(func(o projections.Owed) bool { return o.ID == step && o.Waiting == 0 }) {
		step = g.owe(events.Step{Kind: events.PurposeMissingDice, By: missing.by})
	}
	part := events.Part{EntryRetold: events.EntryRetold{Dropped: true, Awaits: step, Lacks: missing.dice}}
	if holdsSecrets(request.Command) {
		// Its command is read back from the telling that has its seals.
		part.Events = g.events
		return part, nil
	}
	g.kept, g.overruled = request.Deal.Keep, overruled
	g.emitReasons()
	err := g.emitCommand()
	part.Events = g.events
	return part, err
}

// blockedBy returns the owed step after which a refused command may apply again, if any.
func (r *retelling) blockedBy(why *refusal.Error) events.ID {
	var kind events.Purpose
	if why != nil && why.Code == refusal.StepsOwed {
		kind = why.Purpose
	} else if why != nil && why.Code == refusal.RecoveryFirst {
		kind = events.PurposeLuckRecovery
	}
	for _, match := range []func(projections.Owed) bool{withID(r.awaited), ofKind(kind)} {
		if i := slices.IndexFunc(r.state.Owed, match); i >= 0 {
			return r.state.Owed[i].ID
		}
	}
	return events.ID{}
}

// heldUp lists the waiting entries that a command, just decided, may belong before. An
// entry waits for one step at a time, and so any other that is taken may be next in its way.
func (g *game) heldUp() (held []int, err error) {
	first := 0
	for _, step := range g.timeline.State().Owed {
		if step.Waiting != 0 && !g.owes(withID(step.ID)) {
			return []int{step.Waiting}, nil
		}
		first = cmp.Or(first, step.Waiting)
	}
	switch g.request.Command.(type) {
	case Resolve, Skip, DealFight:
	default:
		return nil, nil
	}
	if first == 0 {
		return nil, nil
	}
	_, live, err := g.timeline.Rewind(first)
	for _, a := range actsOf(live...) {
		if a.Lacks == "" && !a.Awaits.IsZero() && g.owes(withID(a.Awaits)) {
			held = append(held, a.Entry)
		}
	}
	return held, err
}

// onRecord returns an entry's part in the mending that is being checked, if one is.
func (r *retelling) onRecord(number int) (part events.Part, checking bool) {
	if r.g.onRecord == nil {
		return part, false
	}
	if parts := r.g.recordedParts; len(r.now) < len(parts) && parts[len(r.now)].Entry == number {
		part = parts[len(r.now)]
	}
	return part, true
}

// recallOf returns what an entry was asked for, and all that it had. Both come
// from its latest telling that has them. An entry that is being put in has neither.
func (r *retelling) recallOf(a act) (request Request, had *recall, err error) {
	had = &recall{}
	if len(a.Events) == 0 && !a.Dropped {
		return request, had, nil
	}
	asked, stood, err := r.g.lastTold(a)
	if err != nil {
		return request, nil, err
	}
	if asked.Command() == nil {
		return request, nil, ErrNoCommand
	}
	had = newRecall(stood.kept().Events)
	had.noteIDs(a.Events)
	had.turns, had.raises = turnsIn(stood.Events), firstOf[*events.ComplicationArose](stood.Events).Data != nil
	had.overruled = append(had.overruled, overruledIn(asked.Events)...)
	had.sealed = firstOf[*events.SecretRollMade](stood.Events).Data != nil
	// A command that waits in another's place has that one's dice.
	had.borrowed = asked.Dropped && !sameValue(asked.Command(), stood.Command())
	had.earlier = func() (spare []fallenRoll) {
		tellings, _ := r.g.tellings(a) // Without them, the die is owed.
		for _, telling := range tellings {
			rolls, _ := fallen(telling.kept().Events)
			spare = append(spare, rolls...)
		}
		return spare
	}
	request, err = readBack(asked.Part)
	return request, had, err
}

// sameTelling reports whether players would see no difference between two tellings.
func sameTelling(was, now []events.Event) bool {
	return slices.EqualFunc(was, now, func(a, b events.Event) bool {
		if x, y, ok := pair[*events.StepOwed, *events.StepOwed](a.Data, b.Data); ok {
			return x.Cause == y.Cause && sameValue(&x.Step, &y.Step)
		}
		return samePublic(a, b)
	})
}
