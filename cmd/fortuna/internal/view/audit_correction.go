package view

import (
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/audit"
	"github.com/fortuna/fortuna/rules/luck"
)

// Correction shows the GM what a correction does to each character's luck.
func (p Printer) Correction(c *audit.Correction) string {
	l := p.Lang
	if len(c.Changes) == 0 {
		return p.Paragraph(0, TonePlain, l.F("Entry #%d moves nobody's luck, so the correction is a note on it and changes nothing.",
			"Запись #%d не меняет ничью удачу, поэтому исправление — только пометка к ней.", c.Entry))
	}
	var b strings.Builder
	for _, change := range c.Changes {
		flips := newFact(l.T("Would flip", "Иной исход"))
		for _, flip := range change.Flipped {
			outcome := l.Outcome(flip.Success, false, 0)
			flips.add(outcome.Tone, l.F("#%d: %s against %d would have been a %s", "#%d: %s против %d — это был бы %s",
				flip.Entry, Number(flip.Total), flip.Target, outcome.Text))
		}
		if len(change.Flipped) == 0 {
			flips.add(TonePlain, l.T("no ruling", "ни в одном решении"))
		}
		b.WriteString(p.Paragraph(0, ToneStrong, Safe(change.Name)) + p.facts([]fact{
			newFact(l.F("#%d held", "В #%d было", c.Entry), l.luckMove(change.Was)),
			newFact(l.T("Should hold", "Должно быть"), l.mendedMove(change.Was, change.Move)),
			newFact(l.T("Difficulty", "Сложность"), l.fromToNumber(change.Before, change.After)),
			flips,
		}))
	}
	if len(c.Flipped()) > 0 {
		b.WriteString(p.Paragraph(0, ToneQuiet, l.T("What was announced stands: how to make up for it is for the table to agree.",
			"Объявленные исходы остаются в силе: как это возместить, решают за столом.")))
	}
	return b.String()
}

// DryRun closes the account of a correction that was not recorded.
func (p Printer) DryRun() string {
	return p.Paragraph(0, ToneWarn, p.Lang.T("Nothing was recorded. To record it, run the command again without --dry-run.",
		"Ничего не записано. Чтобы записать, повторите команду без --dry-run."))
}

func (l Lang) mendedMove(was, move luck.Move) string {
	if was == move {
		return l.T("the same", "то же самое")
	}
	return l.luckMove(move)
}

func (l Lang) fromToNumber(before, after int) string {
	if before == after {
		return l.F("stays at %d", "остаётся %d", after)
	}
	return Number(before) + " → " + Number(after)
}
