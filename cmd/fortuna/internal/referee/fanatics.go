package referee

import (
	"cmp"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

func (g *game) isVillain(id events.ID) bool {
	c := g.Character(id)
	return c != nil && c.Role == events.RoleNPC
}

// fanatic finds the ally whom the GM names to take a hit on target.
func (g *game) fanatic(name string, target events.ID) (events.ID, error) {
	ally, err := g.character(name)
	if err = cmp.Or(g.needSetting(events.SettingFanatics), err); err != nil {
		return events.ID{}, err
	}
	return ally.ID, cmp.Or(
		refuse(ally.ID == target, &refusal.Error{Code: refusal.NamedTwice, Name: ally.Name}),
		refuse(ally.Out(), &refusal.Error{Code: refusal.OutOfAction, Name: ally.Name}),
		g.forbid(!g.isVillain(target), &refusal.Error{Code: refusal.NotAVillain, Name: g.Name(target)}),
	)
}

// divert returns whom a hit lands on: the ally named, or under Fanatics in a
// chase the first Extra on a villain's side, or else the target.
func (g *game) divert(target, ally events.ID) events.ID {
	if p := figures.Carrier(&g.Public, target); ally.IsZero() && p != nil && g.On(events.SettingFanatics) && g.isVillain(target) {
		extras := g.inPlay(func(c *projections.Character) bool {
			theirs := figures.Carrier(&g.Public, c.ID)
			return !c.Role.WildCard() && theirs != nil && theirs.Side == p.Side
		})
		if len(extras) > 0 {
			ally = extras[0].ID
		}
	}
	if ally.IsZero() {
		return target
	}
	g.emit(&events.HitDiverted{From: target, To: ally})
	return ally
}
