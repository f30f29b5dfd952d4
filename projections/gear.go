package projections

import (
	"slices"

	"github.com/fortuna/fortuna/events"
)

// Power is a power that is not simply ready.
type Power struct {
	Name  string
	State events.PowerState
}

func (f *fold) gear(data events.Payload) bool {
	switch e := data.(type) {
	case *events.WeaponRecorded:
		c := f.character(e.Character)
		c.Weapons = replaced(c.Weapons, e.Weapon, func(w events.Weapon) bool { return w.Name == e.Weapon.Name })
	case *events.WeaponRemoved:
		c := f.character(e.Character)
		c.Weapons = without(c.Weapons, func(w events.Weapon) bool { return w.Name == e.Weapon })
	case *events.AmmoSpent:
		f.weapon(e.Character, e.Weapon).Ammo = &e.Left
	case *events.AmmoCalibrated:
		w := f.weapon(e.Character, e.Weapon)
		w.Ammo, w.Calibrated = &e.Left, true
	case *events.MisfireRuled:
		f.mentions(e.Character, e.Ricochet)
		f.settle(e.Step)
	case *events.PowerChanged:
		c := f.character(e.Character)
		match := func(p Power) bool { return p.Name == e.Power }
		if e.After == "" {
			c.Powers = without(c.Powers, match)
		} else {
			c.Powers = replaced(c.Powers, Power{Name: e.Power, State: e.After}, match)
		}
		f.follow(e.Effect, Effect{Power: e})
	case *events.DeviceRepaired:
		f.character(e.Character)
	default:
		return false
	}
	return true
}

// weapon returns a weapon that is safe to change.
func (f *fold) weapon(owner events.ID, name string) *events.Weapon {
	c := f.character(owner)
	i := slices.IndexFunc(c.Weapons, func(w events.Weapon) bool { return w.Name == name })
	if i < 0 {
		return need[events.Weapon](f, nil, "weapon")
	}
	c.Weapons = slices.Clone(c.Weapons)
	return &c.Weapons[i]
}
