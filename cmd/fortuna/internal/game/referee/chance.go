package referee

import (
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/fair"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
)

// tableRolls reports whether a roll has to wait for the table's dice.
func (g *game) tableRolls() bool {
	throw := &g.request.Throw
	threw := throw.used || g.recall != nil && g.recall.tableThrew
	return !throw.pending() && !g.recall.hasDice() && (threw || g.tableHasTheDice())
}

func (g *game) tableHasTheDice() bool {
	return g.Settings[events.SettingDice] == "table" && !g.request.Throw.Auto
}

// roll makes an open roll: with the table's dice if given, or else the tool's.
func (g *game) roll(actor events.ID, plan Plan) (events.Roll, error) {
	return g.rollFrom(g.toolSource(), actor, plan)
}

func (g *game) rollFrom(source events.Source, actor events.ID, plan Plan) (events.Roll, error) {
	if roll, kept, err := g.keptRoll(actor, plan); kept {
		return roll, err
	}
	return g.newRoll(source, actor, plan)
}

func (g *game) newRoll(source events.Source, actor events.ID, plan Plan) (events.Roll, error) {
	throw, had := &g.request.Throw, g.recall
	least, most, _ := plan.Dice.Bounds()
	g.takeSupply()
	mayThrow := had == nil || had.newDice || had.supplying
	switch {
	case mayThrow && had != nil && len(had.recorded) > 0 && (least != most || had.recorded[0].Given != events.GivenFaces):
		return g.recordedRoll(actor, plan)
	case throw.pending():
		return throw.take(plan)
	case least == most:
		// A flat number needs nobody's dice.
		source = events.SourceTable
	case !mayThrow:
		return events.Roll{}, &missingDice{actor, plan.step, plan.Dice.String()}
	case throw.used:
		return events.Roll{}, &refusal.Error{Code: refusal.NoDiceFor, Name: g.Name(actor)}
	case g.tableHasTheDice():
		return events.Roll{}, &refusal.Error{Code: refusal.NeedsDice, Name: g.Name(actor), Other: plan.Dice.String()}
	case len(g.request.Deal.Cards) > 0:
		// A wrong count would be refused after the roll, and so buy a free reroll.
		return events.Roll{}, &refusal.Error{Code: refusal.CardsBeforeDice}
	}
	first := g.counter(source, actor)
	roll, err := plan.throw(source, func(sides int) (int, error) { return g.pick(source, actor, sides) + 1, nil })
	roll.Counter = first
	return roll, err
}

// takeSupply makes the dice that were given for a waiting entry the command's own.
func (g *game) takeSupply() {
	had := g.recall
	if had == nil || !had.supplying {
		return
	}
	if had.newDice = true; had.supply.pending() {
		g.request.Throw, had.supply = had.supply, Throw{}
	}
}

// toolSource says how the tool makes open rolls and draws now.
func (g *game) toolSource() events.Source {
	if g.Session.Phrase != "" {
		return events.SourceFair
	}
	return events.SourceRandom
}

func (g *game) counter(source events.Source, actor events.ID) int {
	if source != events.SourceFair {
		return 0
	}
	return g.timeline.Counter(actor) + g.counters[g.timeline.CounterOwner(actor)]
}

// pick returns a number from 0 to n-1.
func (g *game) pick(source events.Source, actor events.ID, n int) int {
	if source != events.SourceFair {
		return g.supplies.Pick(n)
	}
	picked := fair.StreamOf(g.timeline, g.Secret.Seed, actor).Pick(g.counter(source, actor), n)
	g.counters[g.timeline.CounterOwner(actor)]++
	return picked
}
