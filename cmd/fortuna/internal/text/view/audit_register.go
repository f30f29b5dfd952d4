package view

import (
	"strconv"
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/audit"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/luck"
)

// Register shows a character's luck history, with the running difficulty.
func (p Printer) Register(r *audit.Register) string {
	l := p.Lang
	t := Table{
		Head:  []string{"#", l.T("what", "что"), l.T("roll", "бросок"), "±", l.T("difficulty", "сложность")},
		Right: []int{0, 3, 4},
	}
	rows := func(yield func([]Span) bool) {
		for _, row := range r.Rows {
			if !yield(l.registerRow(row)) {
				return
			}
		}
	}
	text := p.Paragraph(0, ToneStrong, l.F("Luck: %s", "Удача: %s", Safe(r.Name))) + p.tableOf(t, rows)
	if len(r.Rows) == 0 {
		text += p.Paragraph(0, TonePlain, l.T("No luck rolls yet.", "Бросков удачи ещё не было."))
	}
	if r.Now != nil {
		text += p.Paragraph(0, ToneStrong, l.F("Difficulty: %d", "Текущая сложность: %d", r.Now.Difficulty)+
			onlyIf(r.Now.SpareDays > 0, l.F(", and %s toward the next point off", ", в запасе %s", l.Days(r.Now.SpareDays))))
	}
	if r.Sealed {
		text += p.Paragraph(0, ToneQuiet, l.T("Grades and the difficulty's changes are sealed.", "Степени событий и изменения сложности запечатаны."))
	}
	return text
}

func (l Lang) registerRow(row audit.Row) []Span {
	what := joinFilled("; ", l.luckStep(row), l.rowMarks(row))
	var roll Span
	if rolled, ok := row.Event.Data.(*events.LuckRolled); ok {
		roll.Text = Number(rolled.Roll.Total)
		if ruling, open := row.Event.Secret.(*events.LuckRuling); open && ruling.Target > 0 {
			roll.Text += l.F(" vs %d", " против %d", ruling.Target)
		}
		if rolled.Kind != luck.Recovery {
			outcome := l.Outcome(rolled.Roll.Success, rolled.Roll.Critical, 0)
			roll = Span{roll.Text + ": " + outcome.Text, outcome.Tone}
		}
	}
	var step, after string
	if change := row.Change(); change != nil && row.UndoneBy == 0 {
		after = strconv.Itoa(change.After)
		if _, added := row.Event.Data.(*events.CharacterAdded); !added && change.After != change.Before {
			step = Signed(change.After - change.Before)
		}
	}
	if row.UndoneBy != 0 {
		return tonedCells(ToneQuiet, []string{strconv.Itoa(row.Entry), what, roll.Text, "", ""})
	}
	return []Span{{strconv.Itoa(row.Entry), TonePlain}, {what, TonePlain}, roll, {step, TonePlain}, {after, ToneStrong}}
}

// luckStep says in a few words what a row is, and why if the GM said so.
func (l Lang) luckStep(row audit.Row) string {
	var what string
	switch data := row.Event.Data.(type) {
	case *events.CharacterAdded:
		what = l.T("start", "начало")
	case *events.LuckRolled:
		what = l.LuckKind(data.Kind) + onlyIf(data.Trait != "", " ("+l.Trait(data.Trait)+")")
		if ruling, open := row.Event.Secret.(*events.LuckRuling); open {
			what = joinFilled(": ", what, l.luckAmount(data.Kind, ruling.Amount))
		}
	case *events.LuckCheckCalled:
		what = l.T("luck check called for", "назначена проверка удачи")
	case *events.LuckRested:
		what = l.F("%s of game time", "в игре прошло: %s", l.Days(data.Days))
	case *events.LuckAdjusted:
		what = l.T("the GM's adjustment", "поправка ведущего")
	case *events.LuckCorrected:
		what = l.F("correction of #%d", "исправление записи #%d", data.Entry)
	}
	const most = 80
	why := []rune(strings.TrimSpace(row.Why))
	if len(why) > most {
		why = append(why[:most-1], '…')
	}
	return joinFilled(", ", what, onlyIf(len(why) > 0, l.Quoted(string(why))))
}

// luckAmount words a move's amount, where it has one to speak of.
func (l Lang) luckAmount(kind luck.Kind, amount int) string {
	switch kind {
	case luck.Before, luck.After:
		return l.GradedEvent(amount)
	case luck.Bollywood:
		return l.F("absurdity %d", "оценка ведущего: %d", amount)
	case luck.Check:
		return onlyIf(amount > 0, l.F("a rise of %d", "рост на %d", amount))
	case luck.Days:
		return l.Days(amount)
	case luck.Adjustment:
		return Signed(amount)
	}
	return ""
}

func (l Lang) rowMarks(row audit.Row) string {
	return joinFilled("; ",
		onlyIf(row.Overruled, l.T("a rule overruled", "вопреки правилу")),
		onlyIf(row.UndoneBy != 0, l.F("UNDONE by #%d", "ОТМЕНЕНО записью #%d", row.UndoneBy)),
		onlyIf(len(row.AmendedBy) > 0 && row.UndoneBy == 0, l.F("AMENDED by %s", "ПОПРАВЛЕНО: %s", listOf(row.AmendedBy, entryMark))),
		onlyIf(len(row.CorrectedBy) > 0, l.F("CORRECTED by %s", "ИСПРАВЛЕНО: %s", listOf(row.CorrectedBy, entryMark))))
}

// luckMove words what an entry holds, or should hold, for one character.
func (l Lang) luckMove(move luck.Move) string {
	if move.Kind == "" {
		return l.T("nothing", "ничего")
	}
	text := joinFilled(": ", l.LuckKind(move.Kind), l.luckAmount(move.Kind, move.Amount))
	if move.Kind == luck.Days || move.Kind == luck.Adjustment {
		return text
	}
	return text + l.F(", total %s", ", итог %s", Number(move.Total)) +
		onlyIf(move.Critical && move.Kind != luck.Recovery, l.T(" (critical failure)", " (критический провал)"))
}
