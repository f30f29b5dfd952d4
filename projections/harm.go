package projections

import (
	"slices"

	"github.com/fortuna/fortuna/events"
)

// Hit is damage that a character has just taken.
type Hit struct {
	Taken events.DamageTaken
	// Before is their condition before it.
	Before events.Condition
	// Soaked means that a Soak roll has been made against it.
	Soaked bool
	Aftermath
}

func (f *fold) harm(data events.Payload) bool {
	switch e := data.(type) {
	case *events.DamageTaken:
		f.mentions(e.Target)
		if c := f.Character(e.Target); c != nil {
			c.takeHit(e)
		}
	case *events.ConditionChanged:
		c := f.character(e.Character)
		c.Condition = e.After
		if e.Cause.IsZero() {
			// The GM has stepped in, so there is no telling what a Soak should undo.
			c.Hit = nil
		}
		f.follow(e.Effect, Effect{Condition: e})
	case *events.InjurySuffered:
		c := f.character(e.Character)
		c.Injuries = with(c.Injuries, e.Injury)
	case *events.InjuryHealed:
		c := f.character(e.Character)
		if i := slices.Index(c.Injuries, e.Injury); i >= 0 {
			c.Injuries = slices.Concat(c.Injuries[:i], c.Injuries[i+1:])
		}
	case *events.VehicleConditionChanged:
		f.vehicle(e.Vehicle).Condition = e.After
		f.follow(e.Effect, Effect{Vehicle: e})
	case *events.MishapSuffered:
		f.vehicle(e.Vehicle)
	case *events.HitDiverted:
		f.mentions(e.From, e.To)
	case *events.HitDodged:
		f.character(e.Character)
		if latest := f.character(e.Attacker).Latest; latest != nil && latest.Made.Purpose == events.PurposeAttack {
			f.closeRoll(latest.ID)
		}
	default:
		return false
	}
	return true
}

func (c *Character) takeHit(e *events.DamageTaken) {
	hit := Hit{Taken: *e, Before: c.Condition}
	if c.Hit != nil && c.Hit.Taken.Cause == e.Cause {
		// Rerolled damage replaces the hit, and inherits what has to be lifted.
		hit.Before, hit.Effects = c.Hit.Before, c.Hit.Effects
	}
	c.Hit = &hit
}
