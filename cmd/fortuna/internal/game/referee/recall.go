package referee

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/cards"
)

// recall is what a command had when it was decided before: its IDs, its dice
// and cards, and the rules that the GM overruled. Its methods accept the nil
// recall of a first decision.
type recall struct {
	ids       []oldID
	rolls     []fallenRoll
	cards     []fallenCards
	overruled []refusal.Code
	// settled lists the owed steps that it rolled or dealt for.
	settled []events.ID
	// turns is set only for an entry after the one that a mending names.
	turns oldTurns
	// raises means that it brought complications into play, and play went on from there.
	raises bool
	// anyway means that the mending which names it overrules the rules for it.
	anyway bool

	// earlier returns the rolls of earlier tellings, for a die that has come back.
	earlier func() []fallenRoll
	// recorded holds the dice that a mending which is being checked threw anew.
	recorded []fallenRoll
	// fresh holds the IDs that it gave out anew.
	fresh []oldID
	// drawn holds the cards that the tool drew for what is being checked.
	drawn []fallenCards
	// closed holds the luck rolls on record whose seals this copy lacks.
	closed []*events.LuckRolled

	// newDice and newCards mean that what did not fall before may fall now.
	newDice, newCards bool
	// supplying means that a die which a kept roll lacks may too, from supply.
	supplying bool
	supply    Throw
	// replaced means that the command is new, and borrowed that it was when it began
	// to wait. Either has the dice that fell for another.
	replaced, borrowed bool
	// sealed marks a secret roll, and tableThrew that the table's dice have been used.
	sealed, tableThrew bool
}

// spare returns the rolls of earlier tellings.
func (r *recall) spare() []fallenRoll {
	if r.earlier == nil {
		return nil
	}
	return r.earlier()
}

// noteRecorded takes in what fell anew for the entry that a mending names, and
// returns the cards that the table gave.
func (r *recall) noteRecorded(told []events.Event) []cards.Card {
	r.noteFresh(told)
	r.noteClosed(told)
	rolls, draws := fallen(told)
	if r.sealed && len(r.rolls) == 0 {
		// What a secret roll showed cannot be checked in a copy that lacks its seal.
		r.rolls = slices.DeleteFunc(slices.Clone(rolls), func(roll fallenRoll) bool { return roll.Kept == 0 })
	}
	r.recorded = slices.DeleteFunc(rolls, func(roll fallenRoll) bool { return roll.Kept != 0 || figures.IsFlat(roll.Roll) })
	return r.drawAgain(slices.DeleteFunc(draws, func(draw fallenCards) bool { return draw.Kept != 0 }))
}

// newRecall returns what a command's events hold of all that.
func newRecall(told []events.Event) *recall {
	r := new(recall)
	r.renew(told)
	return r
}

// renew makes r the recall of another command, in the memory that it has.
func (r *recall) renew(told []events.Event) {
	*r = recall{overruled: overruledIn(told), ids: r.ids[:0], settled: r.settled[:0]}
	r.noteIDs(told)
	r.rolls, r.cards = fallen(told)
	for _, roll := range r.rolls {
		r.settled = append(r.settled, roll.step)
	}
	for _, draw := range r.cards {
		r.settled = append(r.settled, draw.Step)
	}
}

// overrules reports whether the GM lets this rule go: any rule under Anyway,
// and in a command decided again those that they let go then.
func (g *game) overrules(code refusal.Code) bool {
	return g.request.Anyway || g.recall != nil && (g.recall.anyway || slices.Contains(g.recall.overruled, code))
}

// overrulesMore reports whether any of these rules is one that the GM had not let go before.
func (r *recall) overrulesMore(codes []refusal.Code) bool {
	return slices.ContainsFunc(codes, func(code refusal.Code) bool { return !slices.Contains(r.overruled, code) })
}

// borrowReason gives a command with no reason the mending's, if that overrules a rule for it.
func (g *game) borrowReason() {
	if r := g.recall; r != nil && r.anyway && g.request.Why == "" && r.overrulesMore(g.overruled) {
		g.request.Why = g.mending.request.Why
	}
}

// luckOutcome returns a luck roll's outcome as it is on record, where the
// difficulty is sealed and it cannot be worked out.
func (r *recall) luckOutcome(character events.ID) (success, sealed bool) {
	if r == nil {
		return false, false
	}
	i := slices.IndexFunc(r.closed, func(e *events.LuckRolled) bool { return e.Character == character })
	if i < 0 {
		return false, false
	}
	success = r.closed[i].Roll.Success
	r.closed = slices.Delete(r.closed, i, i+1)
	return success, true
}

// noteClosed takes in the luck rolls whose seals this copy lacks.
func (r *recall) noteClosed(told []events.Event) {
	for _, event := range told {
		if rolled, ok := event.Data.(*events.LuckRolled); ok && event.Secret == nil {
			r.closed = append(r.closed, rolled)
		}
	}
}

func overruledIn(told []events.Event) []refusal.Code {
	var codes []refusal.Code
	for _, event := range told {
		if e, ok := event.Data.(*events.RuleOverruled); ok {
			codes = append(codes, refusal.Code(e.Rule))
		}
	}
	return codes
}

// decidedBefore reports whether the command has been accepted once, and so holds no typo.
func (g *game) decidedBefore() bool {
	return g.recall != nil && (!g.recall.replaced || g.mending.onRecord != nil)
}

// retold reports whether a mending is deciding the command again. It then takes
// the steps that it took before, and no others. A check gives it no such leave.
func (g *game) retold() bool { return g.mending != nil && !g.recall.replaced }
