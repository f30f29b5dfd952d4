package view

import (
	"slices"
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/figures"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/dice"
	"github.com/fortuna/fortuna/rules/traits"
)

// Task is something that the game waits for, and the command that does it.
type Task struct{ What, Command string }

// Owed lists what is owed next, with what to type. It is empty if nothing is.
func (p Printer) Owed(s *projections.State) string {
	tasks := p.Lang.Tasks(s)
	if len(tasks) == 0 {
		return ""
	}
	next := Span{p.Lang.T("Next:", "Дальше:"), ToneWarn}
	lines := []Line{lineOf(0, next)}
	for _, task := range tasks {
		lines = append(lines, itemOf(plainSpan(task.What), Span{"→ " + task.Command, ToneStrong}))
	}
	if len(tasks) == 1 && Width(next.Text)+1+lines[1].width(usualGap) <= p.width() {
		return p.Paint(next.Tone, next.Text) + " " + p.Lines("", []Line{{Spans: lines[1].Spans}})
	}
	return p.Lines("", lines)
}

// stepsAside can wait, and hold up no chase.
var stepsAside = []events.Purpose{
	events.PurposeLuckRecovery, events.PurposeLuckCheck, events.PurposeRepairTime, events.PurposeRepair,
}

// Tasks returns the owed steps in order, then what a running chase waits for.
func (l Lang) Tasks(s *projections.State) []Task {
	var tasks []Task
	rolls, chaseWaits := 0, false
	for _, owed := range s.Owed {
		tasks = append(tasks, l.stepTasks(s, owed.Step)...)
		if owed.Kind != events.PurposeCards && owed.Kind != events.PurposeMisfire {
			rolls++
		}
		chaseWaits = chaseWaits || !slices.Contains(stepsAside, owed.Kind)
	}
	tasks = countRepeats(tasks)
	if rolls > 1 && !tableDice(s) {
		tasks = append(tasks, Task{l.T("or all the rolls at once", "или все броски сразу"), l.Command("resolve", "--all")})
	}
	if task, ok := l.chaseTask(s); ok && (!chaseWaits || len(figures.YetToManeuver(&s.Public)) > 0) {
		tasks = append(tasks, task)
	}
	return tasks
}

// countRepeats makes one task of each run of like ones.
func countRepeats(tasks []Task) []Task {
	var counted []Task
	for len(tasks) > 0 {
		task, n := tasks[0], 1
		for n < len(tasks) && tasks[n] == task {
			n++
		}
		task.What += inBrackets(onlyIf(n > 1, "×"+Number(n)))
		counted, tasks = append(counted, task), tasks[n:]
	}
	return counted
}

func tableDice(s *projections.State) bool { return s.Settings[events.SettingDice] == "table" }

func (l Lang) stepTasks(s *projections.State, step events.Step) []Task {
	name := s.Name(step.By)
	what := l.Name(s, step.By) + ": " + l.StepTitle(s, step)
	switch step.Kind {
	case events.PurposeCards:
		blank := strings.Repeat(l.T(",CARD", ",КАРТА"), min(max(step.Count, 1), 3))[1:] + onlyIf(step.Count > 3, ",…")
		return []Task{{what, l.Command("resolve", name, "--cards") + " " + blank}}
	case events.PurposeMisfire:
		return []Task{
			{what, l.Command("resolve", name, "--misfire")},
			{l.T("or a ricochet", "или рикошет"), l.Command("resolve", name, "--ricochet") + l.T(" TARGET", " ЦЕЛЬ")},
			{l.T("or neither", "или ничего"), l.Command("skip", name, "--why") + l.T(" TEXT", " ТЕКСТ")},
		}
	}
	what = joinFilled(", ", what, l.stepDice(s, step))
	if tableDice(s) {
		return []Task{{what, l.Command("resolve", name, "--rolled") + l.T(" N", " ЧИСЛО")}}
	}
	return []Task{{what, l.Command("resolve", name)}}
}

// StepTitle says what an owed step is.
func (l Lang) StepTitle(s *projections.State, step events.Step) string {
	title := l.Purpose(step.Kind)
	switch step.Kind {
	case events.PurposeComplication:
		title = l.complicationOf(s, step.By)
	case events.PurposeCards:
		title = l.F("deal %s", "сдайте %s", l.Count(step.Count, "card|cards", "карту|карты|карт"))
	case events.PurposeMisfire:
		title = l.T("a misfire", "осечка")
	case events.PurposeDamage, events.PurposeBacklash:
		if step.Against != step.By && !step.Against.IsZero() {
			title = l.F("%s to %s", "%s, цель — %s", title, l.Name(s, step.Against))
		}
	}
	return title + inBrackets(Safe(step.Item))
}

// stepTraits holds the trait of each kind of step that always has the same one.
var stepTraits = map[events.Purpose]traits.Name{
	events.PurposeLuckRecovery: traits.Luck, events.PurposeLuckCheck: traits.Luck,
	events.PurposeUnshake: traits.Spirit, events.PurposeIncapacitation: traits.Vigor,
	events.PurposeBleeding: traits.Vigor, events.PurposeStopping: traits.Vigor,
	events.PurposeHoldPowers: traits.Smarts, events.PurposeRepair: traits.Repair,
}

// stepTables holds the dice of each kind of step that is looked up or counted.
var stepTables = map[events.Purpose]string{
	events.PurposeOutOfControl: "2d6", events.PurposeCriticalHit: "2d6", events.PurposeInjury: "2d6",
	events.PurposeInjuryDetail: "d6", events.PurposeRepairTime: "d4+1", events.PurposeRoundsOut: "d3",
}

// stepDice says what to pick up for a step: "Driving d8 −2", "2d6".
func (l Lang) stepDice(s *projections.State, step events.Step) string {
	if notation, ok := stepTables[step.Kind]; ok {
		return l.Notation(notation)
	}
	if step.Kind == events.PurposeCrew {
		return l.Die(dice.Die{Sides: step.Count})
	}
	if step.Damage != nil {
		return l.Notation(strings.ReplaceAll(step.Damage.Dice, "!", ""))
	}
	c, trait := s.Character(step.By), stepTraits[step.Kind]
	if p := s.Chase.Participant(step.By); p != nil && (step.Kind == events.PurposeComplication || step.Kind == events.PurposeControl) {
		trait = p.Travel.Trait()
	}
	if c == nil || trait == "" {
		return ""
	}
	if _, has := figures.Trait(c, traits.Grit); has && step.Kind == events.PurposeStopping {
		trait = traits.Grit
	}
	die, skilled := figures.Trait(c, trait)
	sum := figures.Sum(step.Modifiers)
	return joinFilled(" ", l.Trait(trait), l.Die(die), onlyIf(!skilled, l.T("unskilled", "без навыка")),
		onlyIf(sum != 0, Signed(sum)), onlyIf(step.Target != 0, l.F("vs %d", "против %d", step.Target)))
}

// chaseTask returns the running chase's own next move.
func (l Lang) chaseTask(s *projections.State) (Task, bool) {
	if !s.Chase.Running() {
		return Task{}, false
	}
	for _, side := range []events.Side{events.SideQuarry, events.SidePursuers} {
		manned := false
		for _, p := range figures.StillIn(&s.Public) {
			manned = manned || p.Side == side
		}
		if !manned {
			what := l.T("the chase needs a quarry", "в погоне ещё нет беглецов")
			if side == events.SidePursuers {
				what = l.T("the chase needs pursuers", "в погоне ещё нет преследователей")
			}
			return Task{what, l.Command("chase", "join") + l.T(" NAME ", " ИМЯ ") + l.Command("--side", string(side))}, true
		}
	}
	if waiting := figures.YetToManeuver(&s.Public); len(waiting) > 0 {
		names := listOf(waiting, func(p *projections.Participant) string { return l.Name(s, p.Character) })
		command := l.Command("chase", "maneuver")
		if tableDice(s) {
			command = l.Command("chase", "maneuver", s.Name(waiting[0].Character), "--rolled") + l.T(" N", " ЧИСЛО")
		}
		return Task{l.F("yet to maneuver: %s", "ждут манёвра: %s", names), command}, true
	}
	what := l.F("any attacks, then round %d", "атаки, затем раунд %d", s.Chase.Round+1)
	if s.Chase.Round == s.Chase.Rounds {
		what = l.T("any attacks, then the end of the chase", "атаки, затем конец погони")
	}
	return Task{what, l.Command("chase", "next")}, true
}
