package view

import (
	"cmp"
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/sight"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/chase"
	"github.com/fortuna/fortuna/rules/combat"
)

func (t *teller) rolls() bool {
	switch e := t.event.Data.(type) {
	case *events.RollMade:
		t.rollMade(e)
	case *events.SecretRollMade:
		secret, open := t.event.Secret.(*events.SecretRoll)
		if !open {
			t.say(plainSpan(t.T("The GM rolls in secret", "Ведущий бросает втайне")))
			break
		}
		made := sight.Unsealed(secret)
		t.say(Span{t.about(made.By, t.RollTitle(t.before, made)) + t.T(", in secret", ", втайне"), ToneSecret})
		t.detail(append([]Span{{t.Roll(made.Roll), ToneSecret}}, t.verdict(made)...)...)
		t.reason(ToneSecret, secret.Reason)
	case *events.RollTurned:
		t.effect(Span{t.aboutOther(e.Character, t.T("the failed roll becomes a success", "провал превращается в успех")), ToneGood})
		if c := t.after.Character(e.Character); c != nil && c.Latest != nil && c.Latest.ID == e.Roll {
			t.soakFellShort(&c.Latest.Made)
		}
	default:
		return false
	}
	return true
}

func (t *teller) rollMade(e *events.RollMade) {
	if e.Purpose == events.PurposeInjuryDetail && t.open && t.subject == e.By {
		t.detail(plainSpan(t.Purpose(e.Purpose) + ", " + t.Roll(e.Roll)))
		return
	}
	who := t.member(e.By, e.Member)
	blows := figures.ManyBlows(e)
	if blows != nil {
		who += " → " + t.targetNames(e.Attack.Volley)
	} else if e.Against != e.By && !e.Against.IsZero() && e.Purpose != events.PurposeResist {
		who += " → " + t.member(e.Against, e.AgainstMember)
	}
	t.heading(e.By, plainSpan(who+": "+t.RollTitle(t.before, e)), Span{t.paid, ToneQuiet})
	t.paid = ""
	roll := e.Roll
	if blows != nil {
		roll.Totals = figures.Results(&e.Roll)
	}
	t.detail(append([]Span{plainSpan(t.Roll(roll))}, t.verdict(e)...)...)
	if !e.Discarded {
		t.blows(blows)
		t.soakFellShort(e)
		return
	}
	if c := t.after.Character(e.By); c != nil && c.Latest != nil {
		stands := &c.Latest.Made
		text := t.F("no better: the earlier %s stands", "не лучше прежнего: остаётся %s", listOf(figures.Results(&stands.Roll), Number))
		t.detail(plainSpan(text), t.RollOutcome(stands))
	}
}

// verdict returns a roll's target and outcome, as far as it has them.
func (t *teller) verdict(e *events.RollMade) []Span {
	if e.Contest != nil {
		return []Span{t.RollOutcome(e)}
	}
	target := t.F("vs %s", "против %s", Number(e.Roll.Target))
	if e.Attack != nil && e.Attack.Dash != 0 {
		target += inBrackets(t.T("dash", "рывок") + " " + Signed(e.Attack.Dash))
	}
	outcome := t.RollOutcome(e)
	if e.Discarded {
		outcome.Tone = ToneQuiet
	}
	return []Span{{onlyIf(e.Roll.Target != 0 && fareAlike(figures.ManyBlows(e)), target), ToneQuiet}, outcome}
}

// RollOutcome says how a roll came out. It is empty for a roll with no target.
func (l Lang) RollOutcome(e *events.RollMade) Span {
	r := e.Roll
	switch {
	case e.Cast != nil && e.Cast.Backlash:
		return Span{l.T("backlash", "магическая отдача"), ToneBad}
	case (r.Target == 0 || e.Contest != nil) && !r.Critical:
		return Span{}
	case figures.ManyBlows(e) != nil:
		return l.volleyOutcome(e, figures.ManyBlows(e))
	case len(r.Totals) > 1 && r.Success:
		made := slices.DeleteFunc(slices.Clone(r.Totals), func(total int) bool { return total < r.Target })
		return Span{l.F("successes: %d of %d", "успехов: %d из %d", len(made), len(r.Totals)) +
			onlyIf(r.Raises > 0, l.T(", the best", ", лучший")+l.withRaises(r.Raises)), ToneGood}
	case e.Attack != nil && e.Attack.Bullets == 0 && r.Success:
		return Span{l.T("hit", "попадание") + l.withRaises(r.Raises), ToneGood}
	case e.Attack != nil && e.Attack.Bullets == 0 && !r.Critical:
		return Span{l.T("miss", "промах"), ToneBad}
	}
	return l.Outcome(r.Success, r.Critical, r.Raises)
}

// RollTitle says what a roll was for, given the state before it:
// "attack (Shooting), Rifle, long range".
func (l Lang) RollTitle(before *projections.State, e *events.RollMade) string {
	unskilled := slices.ContainsFunc(e.Roll.Modifiers, func(m events.Modifier) bool { return m.Factor == events.FactorUnskilled })
	trait := joinFilled(", ", l.Trait(e.Trait), onlyIf(unskilled, l.T("unskilled", "без навыка")))
	title := l.Purpose(e.Purpose) + inBrackets(trait)
	switch {
	case e.Purpose == events.PurposeTrait && trait != "":
		title = trait
	case e.Purpose == events.PurposeDice || e.Purpose == events.PurposeTrait:
		title = l.Purpose(events.PurposeDice) + " " + l.expression(e.Roll)
	case e.Purpose == events.PurposeComplication:
		title = l.complicationOf(before, e.By) + inBrackets(trait)
	case e.Cast != nil:
		title = l.F("casting %s", "сила %s", l.Quoted(e.Cast.Power)) + inBrackets(trait, l.F("cost %d", "цена %d", e.Cast.Cost))
	case e.Contest != nil:
		title = l.contestTitle(e.Purpose, e.Contest) + inBrackets(trait)
	case e.Attack != nil:
		title = l.attackTitle(e, trait)
	case e.Damage != nil:
		title = l.damageTitle(e.Purpose, e.Damage)
	}
	return title + onlyIf(!e.Reroll.IsZero(), l.T(", reroll", ", переброс"))
}

// expression returns the dice as they were typed, or else as they were read.
func (l Lang) expression(r events.Roll) string {
	if r.Notation != "" {
		return l.Notation(r.Notation)
	}
	return l.Notation(r.Dice)
}

// complicationOf names the complication that a participant's card brings.
func (l Lang) complicationOf(s *projections.State, id events.ID) string {
	if p := s.Chase.Participant(id); p != nil && p.Kept.Complication != "" {
		return l.Complication(p.Kept.Complication)
	}
	return l.Purpose(events.PurposeComplication)
}

func (l Lang) attackTitle(e *events.RollMade, trait string) string {
	a, kind := e.Attack, l.Purpose(events.PurposeAttack)
	// The record has the band without a scope, which only ever makes long range medium.
	band := a.Range
	if slices.ContainsFunc(e.Roll.Modifiers, func(m events.Modifier) bool { return m.Factor == events.FactorScope }) {
		band = chase.Medium
	}
	switch {
	case a.Bullets > 0:
		kind = l.T("suppression", "подавление")
	case a.Melee:
		kind = l.T("melee attack", "атака в ближнем бою")
	}
	return joinFilled(", ", kind+inBrackets(trait), Safe(a.Weapon),
		onlyIf(a.Bullets > 0, l.Count(a.Bullets, "bullet|bullets", "пуля|пули|пуль")),
		onlyIf(!a.Melee, l.Range(band)),
		onlyIf(a.Head, l.T("to the head", "в голову")))
}

func (l Lang) damageTitle(purpose events.Purpose, d *events.Damage) string {
	return l.Purpose(purpose) + onlyIf(d.Speed > 0, l.F(" at speed %d", " на скорости %d", d.Speed)) + inBrackets(
		onlyIf(d.Raise, l.F("+d%d for the raise", "+к%d за подъём", cmp.Or(d.RaiseDie, 6))),
		onlyIf(d.Nonlethal, l.Option(combat.Nonlethal)),
		onlyIf(d.AP > 0, l.F("AP %d", "ББ %d", d.AP)))
}
