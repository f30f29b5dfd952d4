package referee

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/cards"
)

// fallenRoll is a roll that was made before. step is the owed step that it settled.
type fallenRoll struct {
	by, step events.ID
	events.Roll
}

// fallenCards is a draw that was made before.
type fallenCards = events.CardsDrawn

// fallen returns the rolls and the draws of a telling, as copies.
func fallen(told []events.Event) (rolls []fallenRoll, draws []fallenCards) {
	for _, event := range told {
		switch e := event.Data.(type) {
		case *events.RollMade:
			rolls = append(rolls, fallenRoll{e.By, e.Step, e.Roll})
		case *events.LuckRolled:
			rolls = append(rolls, fallenRoll{e.Character, e.Step, e.Roll})
		case *events.DiceThrown:
			rolls = append(rolls, fallenRoll{by: e.By, Roll: e.Roll})
		case *events.CardsDrawn:
			draws = append(draws, *e)
		}
		if secret, open := event.Secret.(*events.SecretRoll); open {
			rolls = append(rolls, fallenRoll{by: secret.By, Roll: secret.Roll})
		}
	}
	return rolls, draws
}

// hasDice reports whether any dice that fell are yet to be used.
func (r *recall) hasDice() bool {
	if r == nil {
		return false
	}
	return r.newDice && slices.ContainsFunc(r.recorded, isTyped) || slices.ContainsFunc(r.rolls, func(old fallenRoll) bool { return !figures.IsFlat(old.Roll) })
}

func (r *recall) hasCards() bool { return r != nil && len(r.cards) > 0 }

// tableGave reports whether dice that were typed with the command are yet to be
// used. In a check, they are the table's new rolls on record.
func (g *game) tableGave() bool {
	r := g.recall
	return g.request.Throw.pending() || r != nil && (slices.ContainsFunc(r.rolls, isTyped) || slices.ContainsFunc(r.recorded, isTyped))
}

func isTyped(roll fallenRoll) bool {
	return roll.Kept == 0 && roll.Source == events.SourceTable && !figures.IsFlat(roll.Roll)
}

// drawAgain readies the new draws on record for a check, which must ask for just
// those. It keeps the tool's, and returns the cards that the table gave.
func (r *recall) drawAgain(draws []fallenCards) (typed []cards.Card) {
	for _, draw := range draws {
		if draw.Source == events.SourceTable {
			typed = append(typed, draw.Cards...)
		} else {
			r.drawn = append(r.drawn, draw)
		}
	}
	return typed
}

// takeDrawn takes the tool's next draw on record, in a check.
func (r *recall) takeDrawn() (old fallenCards, ok bool) {
	if r == nil || len(r.drawn) == 0 {
		return old, false
	}
	old, r.drawn = r.drawn[0], r.drawn[1:]
	return old, true
}

// takeRoll takes the roll that fell for this actor and step. A command in
// another's place takes whichever is next, unless it is for a flat number.
func (r *recall) takeRoll(actor, step events.ID, flat bool) (old fallenRoll, ok bool) {
	if r == nil {
		return old, false
	}
	i := slices.IndexFunc(r.rolls, func(old fallenRoll) bool { return old.by == actor && old.step == step })
	if i < 0 && !flat && (r.replaced || r.borrowed) {
		i = slices.IndexFunc(r.rolls, func(old fallenRoll) bool { return old.Kept != 0 && !figures.IsFlat(old.Roll) })
	}
	if i < 0 {
		return old, false
	}
	old = r.rolls[i]
	r.rolls = slices.Delete(r.rolls, i, i+1)
	return old, true
}

// keptRoll makes a roll of the dice that fell for it. ok is false if none did.
func (g *game) keptRoll(actor events.ID, plan Plan) (roll events.Roll, ok bool, err error) {
	least, most, _ := plan.Dice.Bounds()
	old, ok := g.recall.takeRoll(actor, plan.step, least == most)
	if !ok || figures.IsFlat(old.Roll) && least != most {
		return roll, false, nil
	}
	if err := g.handOver(old.by != actor, old.Source); err != nil {
		return roll, true, err
	}
	g.recall.tableThrew = g.recall.tableThrew || old.Source == events.SourceTable && !figures.IsFlat(old.Roll)
	return g.refit(actor, old, plan)
}

// handOver refuses to give what Fortuna rolled or drew to someone else, unless the GM overrules that.
func (g *game) handOver(toAnother bool, source events.Source) error {
	if !g.recall.replaced {
		return nil
	}
	return g.mending.forbid(toAnother && source != events.SourceTable, &refusal.Error{Code: refusal.FortunaRolled})
}

// recordedRoll takes the actor's next roll that the mending being checked threw anew.
func (g *game) recordedRoll(actor events.ID, plan Plan) (events.Roll, error) {
	// A leader rolls before the helpers, and is told after them.
	i := max(0, slices.IndexFunc(g.recall.recorded, func(old fallenRoll) bool { return old.by == actor }))
	old := g.recall.recorded[i]
	g.recall.recorded = slices.Delete(g.recall.recorded, i, i+1)
	g.request.Throw.used = g.request.Throw.used || old.Source == events.SourceTable
	roll, _, err := g.refit(actor, old, plan)
	return roll, err
}

// keptCards takes up to most of the cards that fell for a draw. The rest of
// them are set aside, unless the command draws again. ok is false if none fell.
func (g *game) keptCards(draw events.CardsDrawn, most int) (part events.CardsDrawn, ok bool, err error) {
	r := g.recall
	if r == nil {
		return draw, false, nil
	}
	i := slices.IndexFunc(r.cards, func(old fallenCards) bool { return old.Character == draw.Character })
	if i < 0 && r.hasCards() && (r.replaced || r.borrowed) {
		i = 0
	}
	if i < 0 {
		return draw, false, nil
	}
	old := &r.cards[i]
	if err := g.handOver(old.Character != draw.Character, old.Source); err != nil {
		return draw, true, err
	}
	count := min(most, len(old.Cards))
	draw.Cards, draw.Source, draw.Counter, draw.Kept = old.Cards[:count:count], old.Source, old.Counter, old.Kept
	if old.Cards = old.Cards[count:]; len(old.Cards) == 0 {
		r.cards = slices.Delete(r.cards, i, i+1)
	} else if old.Source == events.SourceFair {
		old.Counter += count
	}
	for _, card := range draw.Cards {
		if slices.Contains(g.Deck.Drawn, card) {
			return draw, true, &refusal.Error{Code: refusal.DealtTwice, Cards: []cards.Card{card}, N: g.number}
		}
	}
	return draw, true, nil
}

// heldLater returns the cards of the deck that the entries still to be retold will draw.
func (g *game) heldLater() []cards.Card {
	if len(g.later) == 0 {
		return nil
	}
	left := g.Deck.Left()
	held := slices.DeleteFunc(slices.Clone(left), func(c cards.Card) bool { return !slices.Contains(g.later, c) })
	if len(held) == len(left) {
		return nil
	}
	return held
}
