package view

import (
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

var effectTerms = map[events.EffectKind]Text{
	events.EffectWildAttack:  {"wild attack", "яростная атака"},
	events.EffectDefend:      {"defending", "оборона"},
	events.EffectFullDefense: {"full defense", "глухая оборона"},
	events.EffectSuppressed:  {"under suppressive fire", "под огнём на подавление"},
	events.EffectStopped:     {"out of the fight", "вне боя"},
	events.EffectTricked:     {"tricked", "уловка"},
	events.EffectUpperHand:   {"upper hand", "перевес"},
}

// Bonuses lists bonuses by name: "Parry +2, Notice +1".
func (l Lang) Bonuses(list []events.Bonus) string {
	return listOf(list, func(b events.Bonus) string { return l.Trait(b.What) + " " + Signed(b.Value) })
}

// EffectName names a timed effect: by its kind, or else in the GM's words.
func (l Lang) EffectName(e events.TimedEffect) string {
	if e.Kind != "" {
		return termOf(l, effectTerms, e.Kind)
	}
	return Safe(e.Text)
}

// Effect says what a timed effect is, does, and lasts for: "tricked (Parry −2, until their next turn)".
func (l Lang) Effect(s *projections.State, e events.TimedEffect) string {
	var lasts string
	switch e.Until {
	case events.UntilTurn:
		lasts = l.T("until their next turn", "до своего хода")
	case events.UntilRounds:
		lasts = l.Rounds(e.Rounds)
	case events.UntilUsed:
		lasts = l.F("+2 to the next action against %s", "+2 к следующему действию, цель — %s", l.Name(s, e.Against))
	}
	return l.EffectName(e) + inBrackets(l.Bonuses(e.Bonuses), lasts)
}

// Effects lists the timed effects that a character, or any member of them, is under.
func (l Lang) Effects(s *projections.State, c *projections.Character) []string {
	var list []string
	for _, e := range c.Timed {
		if e.Member == 0 || !figures.Member(c, e.Member).Out() {
			list = append(list, onlyIf(e.Member != 0, l.Who(s, c.ID, e.Member)+": ")+l.Effect(s, e))
		}
	}
	return list
}

func (t *teller) timed() bool {
	switch e := t.event.Data.(type) {
	case *events.EffectBegan:
		t.effect(Span{t.aboutMember(e.Character, e.Timed.Member, t.Effect(t.after, e.Timed)), ToneWarn})
	case *events.EffectEnded:
		next, renewed := upNext[*events.EffectBegan](t)
		roll, used := upNext[*events.RollMade](t)
		// What takes its place, or the roll's own modifier, tells of it.
		if renewed && next.Character == e.Character && next.Timed.Same(e.Timed) || used && roll.By == e.Character && e.Timed.Until == events.UntilUsed {
			break
		}
		text := t.F("effect over: %s", "больше не действует: %s", t.EffectName(e.Timed))
		t.effect(Span{t.aboutMember(e.Character, e.Timed.Member, text), ToneQuiet})
	default:
		return false
	}
	return true
}
