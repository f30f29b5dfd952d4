package referee

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

// oldTurns is how a command passed the turn before a mending reached it. It
// passes it so again whatever the order is now, since the rolls that follow
// belong to those turns.
type oldTurns struct {
	// ended had the turn, and began got it, after those who forfeited theirs.
	ended, forfeited []events.ID
	began            events.ID
	// round is the round that it started, or 0.
	round int
	// ofRound means that it has a meaning only in its own round of a fight or a chase.
	ofRound bool
}

func turnsIn(told []events.Event) (old oldTurns) {
	for _, event := range told {
		switch e := event.Data.(type) {
		case *events.RoundStarted:
			old = oldTurns{ended: old.ended, round: e.Round, ofRound: true}
		case *events.ManeuverMade, *events.HelpGiven, *events.CardKept:
			old.ofRound = true
		case *events.TurnChanged:
			switch old.ofRound = true; {
			case e.After == events.TurnTaken && old.began.IsZero():
				old.ended = append(old.ended, e.Character)
			case e.Before == "" && e.After == events.TurnActing:
				old.began = e.Character
			case e.Before == "" && e.After == events.TurnLost:
				old.forfeited = append(old.forfeited, e.Character)
			}
		}
	}
	return old
}

func (g *game) oldTurns() oldTurns {
	if g.recall == nil {
		return oldTurns{}
	}
	return g.recall.turns
}

// passesOver reports whether a step is for the place in the order of someone who
// had no part in this passing of the turn, such as a latecomer. It holds nothing up.
func (g *game) passesOver(o projections.Owed) bool {
	old := g.oldTurns()
	if len(old.ended) == 0 && old.began.IsZero() && old.round == 0 || o.Waiting != 0 || !g.settlesOrder(o) || g.overrules(refusal.StepsOwed) {
		return false
	}
	// What the command itself takes still comes first.
	return g.endedRound() || !slices.Contains(g.recall.settled, o.ID) && o.By != old.began && !slices.Contains(old.forfeited, o.By)
}

// endedRound reports whether this command ended the fight's round that is under way.
func (g *game) endedRound() bool { return g.oldTurns().round == g.Fight.Round+1 }

// staysOwed reports whether a latecomer's card, which was never dealt, is owed on into the next round.
func (g *game) staysOwed(o projections.Owed) bool {
	return g.passesOver(o) && o.Kind == events.PurposeCards && g.Character(o.By).Turn.Card == 0 && !g.cardAtHand(o.By, false) &&
		!g.recall.hasID(stepKey(o.Step))
}

// awaitsOrder matches the steps that must be taken before this command can begin a turn.
func (g *game) awaitsOrder(o projections.Owed) bool { return g.settlesOrder(o) && !g.passesOver(o) }

// sitsOut reports whether a command that was played goes on without this participant's maneuver.
func (g *game) sitsOut(p *projections.Participant) bool {
	return !p.Maneuvered && g.retold() && !g.overrules(refusal.YetToManeuver)
}

// maneuvered reports whether the command made this character's maneuvering roll.
func (r *recall) maneuvered(id events.ID) bool {
	return r.hasID(eventKey(&events.RollMade{By: id, Purpose: events.PurposeManeuver}))
}

// foreseeComplications keeps a round's complication rolls with their steps. The
// command may now be the one that completes the deal, and then owes the very
// steps that a later one did.
func (r *retelling) foreseeComplications(had *recall, later []act) {
	had.raises = had.raises && isPlayedOn(later)
	if !r.state.Chase.Running() {
		return
	}
	for _, a := range later {
		for _, event := range a.Events {
			switch e := event.Data.(type) {
			case *events.RoundStarted:
				return
			case *events.StepOwed:
				key := stepKey(e.Step)
				if e.Step.Kind == events.PurposeComplication && !had.hasID(key) {
					had.ids = append(had.ids, oldID{idKey: key, id: e.Step.ID})
				}
			}
		}
	}
}

// isPlayedOn reports whether any of these entries faces a complication or begins a round.
func isPlayedOn(later []act) bool {
	for _, a := range later {
		for _, event := range a.Events {
			switch e := event.Data.(type) {
			case *events.RoundStarted:
				return true
			case *events.RollMade:
				if e.Purpose == events.PurposeComplication {
					return true
				}
			}
		}
	}
	return false
}

// beginOldTurn gives the turn to whoever had it from this command, if they are still to act.
func (g *game) beginOldTurn() {
	old := g.oldTurns()
	if old.round != 0 && old.round != g.Fight.Round {
		return
	}
	for _, id := range append(slices.Clip(old.forfeited), old.began) {
		if c := g.Character(id); g.Fight.Turn().IsZero() && g.turnState(id) == "" && !c.Out() && c.Turn.Card != 0 {
			g.beginTurn(c)
		}
	}
}

// endOldRound passes the turns that are left, if this command started the next round.
func (g *game) endOldRound() {
	for g.endedRound() && !g.Fight.Turn().IsZero() {
		g.setTurn(g.Fight.Turn(), events.TurnTaken)
		g.beginNextTurn()
	}
}

// endOldTurn ends the turn that this command ended, where the order has yet to reach it.
// It reports whether that is all: whoever got the turn has it already, or is gone.
func (g *game) endOldTurn() (done bool) {
	old := g.oldTurns()
	for _, id := range old.ended {
		if g.turnState(id) == "" {
			g.setTurn(id, events.TurnTaken)
		}
	}
	if old.round != 0 || old.began.IsZero() {
		// A turn that cut into another's begins none when it ends.
		return old.round == 0 && len(old.ended) > 0 && !slices.Contains(old.ended, g.Fight.Turn())
	}
	return g.Fight.Turn() == old.began || g.Fight.Combatant(old.began) == nil || g.Character(old.began).Out()
}
