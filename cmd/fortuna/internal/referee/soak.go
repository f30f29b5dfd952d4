package referee

import (
	"github.com/fortuna/fortuna/cmd/fortuna/internal/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/traits"
)

// Soak spends a Benny on a Vigor roll against the hit just taken.
type Soak struct {
	Name  string
	Bonus int
}

func (s Soak) decide(g *game) error {
	c, err := g.spender(s.Name)
	if err != nil {
		return err
	}
	about := func(code refusal.Code) *refusal.Error { return &refusal.Error{Code: code, Name: c.Name} }
	hit := c.Hit
	switch {
	case hit == nil || hit.Taken.Manual || !g.liftable(hit.Aftermath):
		return about(refusal.NothingToSoak)
	case hit.Soaked:
		return about(refusal.SoakedAlready)
	case hit.Taken.Wounds == 0 || len(hit.Effects) == 0:
		return about(refusal.NoWoundToSoak)
	}
	unhurt := *c
	unhurt.Condition.Wounds = hit.Before.Wounds
	plan := g.traitPlan(&unhurt, traits.Vigor, "")
	plan.add(events.FactorGM, s.Bonus)
	if err := g.spend(c, 1, events.BennySoak); err != nil {
		return err
	}
	return g.makeRoll(events.RollMade{By: c.ID, Purpose: events.PurposeSoak}, plan, events.Step{})
}

func (g *game) soaked(r result) error {
	cancelled := successes(r.Roll)
	if cancelled == 0 {
		return nil
	}
	c := g.Character(r.By)
	hit := *c.Hit
	return g.redo(hit.Effects, func() error {
		if left := hit.Taken.Wounds - cancelled; left > 0 {
			g.wound(c, hit.Taken, left)
		} else if c.Role != events.RoleGroup || figures.AllShaken(c) {
			g.change(c, func(now *events.Condition) { now.Shaken-- })
		}
		return nil
	})
}
