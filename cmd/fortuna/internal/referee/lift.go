package referee

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/figures"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

// turnable reports whether a character's latest roll can still be changed.
func (g *game) turnable(c *projections.Character) bool {
	latest := c.Latest
	if latest == nil || latest.Closed || !g.liftable(latest.Aftermath) {
		return false
	}
	carrier := figures.Carrier(&g.Public, c.ID)
	thisRound := carrier != nil && latest.Round == g.Chase.Round
	switch latest.Made.Purpose {
	case events.PurposeManeuver:
		return thisRound && carrier.Character == c.ID && carrier.Maneuvered
	case events.PurposeAssist:
		return thisRound && carrier.Character != c.ID && !carrier.Maneuvered
	case events.PurposeSoak:
		return c.Hit != nil && g.liftable(c.Hit.Aftermath)
	case events.PurposeComplication, events.PurposeControl:
		return g.Chase.Participant(c.ID) != nil
	}
	if victim := g.Character(latest.Made.Against); victim != nil && isDamage(latest.Made.Purpose) {
		return victim.Hit != nil && victim.Hit.Taken.Cause == latest.ID
	}
	return true
}

// liftable refuses to reopen a chase that play has moved on from, or to seat
// someone whose place has since been taken away.
func (g *game) liftable(aftermath projections.Aftermath) bool {
	return !aftermath.Closed && !slices.ContainsFunc(aftermath.Effects, func(e projections.Effect) bool {
		if e.Left == nil {
			return e.Ended != nil && (g.Chase.Closed || g.Chase.Ending == events.EndingCalled)
		}
		id := e.Left.Character
		return g.Chase.Closed || g.Character(id).Retired || g.Chase.Participant(id) == nil && g.Chase.Passenger(id) == nil
	})
}

// turn lifts what followed from a character's latest roll, and works out the
// roll that now stands. Only the net change is recorded.
func (g *game) turn(c *projections.Character) error {
	latest := *c.Latest
	return g.net(func() error {
		return g.because(latest.ID, func() error {
			g.lift(latest.Effects)
			return g.follow(latest.ID, result{latest.Made, latest.Step})
		})
	})
}

// lift records the opposite of each effect, last first.
func (g *game) lift(effects []projections.Effect) {
	for _, e := range slices.Backward(effects) {
		switch {
		case e.Condition != nil:
			c := g.Character(e.Condition.Character)
			g.writeCondition(c, revertCondition(c.Condition, e.Condition.Before, e.Condition.After))
		case e.Vehicle != nil:
			v := g.Vehicle(e.Vehicle.Vehicle)
			now := v.Condition
			now.Wounds = max(0, now.Wounds+e.Vehicle.Before.Wounds-e.Vehicle.After.Wounds)
			now.Wrecked = revert(now.Wrecked, e.Vehicle.Before.Wrecked, e.Vehicle.After.Wrecked)
			g.writeVehicle(v, now)
		case e.Power != nil:
			g.setPower(g.Character(e.Power.Character), e.Power.Power, e.Power.Before)
		case e.Owed != nil:
			g.drop(withID(e.Owed.Step.ID))
		case e.Dropped != nil && !g.owes(withID(e.Dropped.Step.ID)):
			g.owe(e.Dropped.Step)
		case e.Left != nil:
			g.emit(&events.ChaseRejoined{Effect: g.effect(), Character: e.Left.Character, Exit: e.Left.Exit})
		case e.Rejoined != nil:
			g.emit(&events.ChaseLeft{Effect: g.effect(), Character: e.Rejoined.Character, Exit: e.Rejoined.Exit})
		case e.Ended != nil:
			g.emit(&events.ChaseResumed{Effect: g.effect(), Ending: e.Ended.Ending})
		case e.Resumed != nil:
			g.emit(&events.ChaseEnded{Effect: g.effect(), Ending: e.Resumed.Ending})
		}
	}
}

// revertCondition takes one change out of a condition, and keeps any made since.
func revertCondition(now, before, after events.Condition) events.Condition {
	count := func(now, before, after int) int { return max(0, now+before-after) }
	return events.Condition{
		Wounds:        count(now.Wounds, before.Wounds, after.Wounds),
		Fatigue:       count(now.Fatigue, before.Fatigue, after.Fatigue),
		Bruises:       count(now.Bruises, before.Bruises, after.Bruises),
		Shaken:        count(now.Shaken, before.Shaken, after.Shaken),
		Lost:          count(now.Lost, before.Lost, after.Lost),
		RoundsOut:     count(now.RoundsOut, before.RoundsOut, after.RoundsOut),
		Concentrating: revert(now.Concentrating, before.Concentrating, after.Concentrating),
		Fate:          revert(now.Fate, before.Fate, after.Fate),
	}
}

func revert[T comparable](now, before, after T) T {
	if now == after {
		return before
	}
	return now
}
