package view

import (
	"slices"
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/referee"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

// Task is something that the game waits for, and the command that does it.
type Task struct {
	What, Command string
	// For is who owes it, or zero if it is the whole table's.
	For events.ID
	// Shortcut marks another way to type the tasks before it.
	Shortcut bool
}

// Owed lists what is owed next, with what to type. It is empty if nothing is.
func (p Printer) Owed(s *projections.State) string { return p.tasks(p.Lang.Tasks(s), 0) }

// tasks lists tasks, and counts the steps that are left out.
func (p Printer) tasks(tasks []Task, more int) string {
	if len(tasks) == 0 {
		return ""
	}
	l := p.Lang
	next := Span{l.T("Next:", "Дальше:"), ToneWarn}
	if more > 0 {
		next.Text = l.F("Next, with %d more waiting:", "Дальше (в очереди ещё %d):", more)
	}
	lines := []Line{lineOf(0, next)}
	for _, task := range tasks {
		lines = append(lines, itemOf(plainSpan(task.What), Span{"→ " + task.Command, ToneStrong}))
	}
	if len(tasks) == 1 && Width(next.Text)+1+lines[1].width(usualGap) <= p.width() {
		return p.Paint(next.Tone, next.Text) + " " + p.Lines("", []Line{{Spans: lines[1].Spans}})
	}
	return p.Lines("", lines)
}

// StillOwed is Owed after an entry. Of the steps that were owed before, it shows only the next, and counts the rest.
func (p Printer) StillOwed(before, after *projections.State) string {
	l := p.Lang
	all := l.Tasks(after)
	if after.Fight.Running() && len(after.Owed) == 0 && slices.Equal(all, l.Tasks(before)) {
		// The turn goes on, as the GM knows.
		return ""
	}
	var news []projections.Owed
	for i, owed := range after.Owed {
		known := slices.ContainsFunc(before.Owed, func(old projections.Owed) bool { return old.ID == owed.ID })
		// A deal is typed as one line, so all of it has to be seen.
		if i == 0 || !known || owed.Kind == events.PurposeCards && after.Owed[0].Kind == events.PurposeCards {
			news = append(news, owed)
		}
	}
	if len(news) == len(after.Owed) {
		return p.tasks(all, 0)
	}
	tasks := l.owedTasks(after, news)
	if !slices.ContainsFunc(after.Owed, holdsUpPlay) {
		// Nothing but steps that can wait, so the chase or the fight has a move of its own.
		tasks = append(tasks, l.playTasks(after)...)
	}
	return p.tasks(tasks, len(after.Owed)-len(news))
}

// Tasks returns the owed steps in order, then what a running chase or fight waits for.
func (l Lang) Tasks(s *projections.State) []Task {
	tasks := l.owedTasks(s, s.Owed)
	rolls, deals := 0, 0
	for _, owed := range s.Owed {
		switch {
		case isFightDeal(s, owed), owed.Kind == events.PurposeMisfire:
		case owed.Kind == events.PurposeCards:
			deals++
		default:
			rolls++
		}
	}
	if deals > 1 && tableCards(s) {
		tasks = append(tasks, Task{What: l.T("or all the cards, in that order", "или все карты, по порядку"), Command: l.Command("resolve", "--all", "--cards") + l.T(" CARD,…", " КАРТА,…"), Shortcut: true})
	}
	if task, ok := l.hitsTask(s); ok {
		tasks = append(tasks, task)
	}
	if rolls > 1 && !tableDice(s) {
		tasks = append(tasks, Task{What: l.T("or all the rolls at once", "или все броски сразу"), Command: l.Command("resolve", "--all"), Shortcut: true})
	}
	return append(tasks, l.playTasks(s)...)
}

func (l Lang) owedTasks(s *projections.State, steps []projections.Owed) []Task {
	var tasks []Task
	dealt := false
	for _, owed := range steps {
		if !isFightDeal(s, owed) {
			tasks = append(tasks, l.stepTasks(s, owed.Step)...)
		} else if !dealt {
			tasks, dealt = append(tasks, l.dealTask(s)), true
		}
	}
	return append(countRepeats(tasks), l.fanaticTasks(s, steps)...)
}

func holdsUpPlay(o projections.Owed) bool { return !referee.CanWait(o.Kind) }

// playTasks returns the next move of a running chase or fight, unless owed steps hold it up.
func (l Lang) playTasks(s *projections.State) []Task {
	waits := slices.ContainsFunc(s.Owed, holdsUpPlay)
	// A maneuver that a mending has left short of dice is not to be made anew.
	short := slices.ContainsFunc(s.Owed, func(o projections.Owed) bool { return o.Lacks != "" })
	if task, ok := l.chaseTask(s); ok && (!waits || !short && len(figures.YetToManeuver(&s.Public)) > 0) {
		return []Task{task}
	}
	if s.Fight.Running() && !waits {
		return l.fightTasks(s)
	}
	return nil
}

// fanaticTasks reminds the GM of Fanatics, where no chase picks the ally for them.
func (l Lang) fanaticTasks(s *projections.State, steps []projections.Owed) []Task {
	for _, step := range steps {
		if step.Kind == events.PurposeDamage && referee.HasFanatics(&s.Public, step.Against) {
			command := l.Command("resolve", figures.MemberName(s.Name(step.By), step.Member), "--fanatic") + l.T(" NAME", " ИМЯ")
			return []Task{{What: l.T("or, under Fanatics, an ally takes the hit", "или удар принимает союзник-фанатик"), Command: command, Shortcut: true}}
		}
	}
	return nil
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

func tableCards(s *projections.State) bool { return s.Settings[events.SettingCards] == "table" }

func (l Lang) stepTasks(s *projections.State, step events.Step) []Task {
	name := figures.MemberName(s.Name(step.By), step.Member)
	what := l.Who(s, step.By, step.Member) + ": " + l.StepTitle(s, step)
	switch step.Kind {
	case events.PurposeCards:
		if !tableCards(s) {
			return []Task{{What: what, Command: l.Command("resolve", name), For: step.By}}
		}
		blank := strings.Repeat(l.T(",CARD", ",КАРТА"), min(max(step.Count, 1), 3))[1:] + onlyIf(step.Count > 3, ",…")
		return []Task{{What: what, Command: l.Command("resolve", name, "--cards") + " " + blank, For: step.By}}
	case events.PurposeMisfire:
		tasks := []Task{
			{What: what, Command: l.Command("resolve", name, "--misfire"), For: step.By},
			{What: l.T("or a ricochet", "или рикошет"), Command: l.Command("resolve", name, "--ricochet") + l.T(" TARGET", " ЦЕЛЬ"), For: step.By},
			{What: l.T("or neither", "или ничего"), Command: l.Command("skip", name, "--why") + l.T(" TEXT", " ТЕКСТ"), For: step.By},
		}
		if calibrated(s, step) {
			tasks[1].What, tasks = what, tasks[1:]
		}
		return tasks
	}
	what = joinFilled(", ", what, l.stepDice(s, step))
	if tableDice(s) && (step.Damage == nil || strings.Contains(step.Damage.Dice, "d")) {
		return []Task{{What: what, Command: l.Command("resolve", name) + l.T(" =N", " =ЧИСЛО"), For: step.By}}
	}
	return []Task{{What: what, Command: l.Command("resolve", name), For: step.By}}
}

// calibrated reports whether a step is about a weapon whose rounds cannot misfire.
func calibrated(s *projections.State, step events.Step) bool {
	c := s.Character(step.By)
	return c != nil && slices.ContainsFunc(c.Weapons, func(w events.Weapon) bool { return w.Name == step.Item && w.Calibrated })
}

// StepTitle says what an owed step is.
func (l Lang) StepTitle(s *projections.State, step events.Step) string {
	title := l.Purpose(step.Kind)
	switch step.Kind {
	case events.PurposeComplication:
		title = l.complicationOf(s, step.By)
	case events.PurposeCards:
		title = l.F("deal %s", "ждёт %s", l.Count(step.Count, "card|cards", "карту|карты|карт"))
	case events.PurposeResist:
		title = l.contestTitle(step.Kind, step.Contest) + inBrackets(l.Who(s, step.Against, step.AgainstMember)+" "+Number(step.Contest.Total))
	case events.PurposeMisfire:
		if title = l.T("a misfire", "осечка"); calibrated(s, step) {
			title = l.T("a ricochet", "рикошет")
		}
	case events.PurposeDamage, events.PurposeBacklash:
		if step.Against != step.By && !step.Against.IsZero() {
			title = l.F("%s to %s", "%s, цель — %s", title, l.Who(s, step.Against, step.AgainstMember))
		}
	}
	return title + inBrackets(Safe(step.Item))
}

// stepDice says what to pick up for a step, and what will be added to the
// number typed, so that the table does not add it too: "2d6 (+1 will be added)".
func (l Lang) stepDice(s *projections.State, step events.Step) string {
	plan, ok := referee.PlanStep(s, step)
	if !ok {
		return ""
	}
	notation, sum := plan.Dice.String(), figures.Sum(plan.Modifiers)
	if !tableDice(s) {
		// The Wild Die matters only to those who pick the dice up.
		notation = strings.Replace(notation, "s", "e", 1)
	}
	return joinFilled(" ", l.Trait(plan.Trait), l.Handful(notation), onlyIf(step.Target != 0, l.F("vs %d", "против %d", step.Target))) +
		inBrackets(onlyIf(sum != 0, l.F("%s will be added", "%s учтёт программа", Signed(sum))))
}

// chaseTask returns the running chase's own next move.
func (l Lang) chaseTask(s *projections.State) (Task, bool) {
	if !s.Chase.Running() {
		return Task{}, false
	}
	for _, side := range []events.Side{events.SideQuarry, events.SidePursuers} {
		if !figures.SideIsIn(&s.Public, side) {
			what := l.T("the chase needs a quarry", "в погоне ещё нет беглецов")
			if side == events.SidePursuers {
				what = l.T("the chase needs pursuers", "в погоне ещё нет преследователей")
			}
			return Task{What: what, Command: l.Command("chase", "join") + l.T(" NAME ", " ИМЯ ") + l.Command("--side", string(side))}, true
		}
	}
	if waiting := figures.YetToManeuver(&s.Public); len(waiting) > 0 {
		names := listOf(waiting, func(p *projections.Participant) string { return l.Name(s, p.Character) })
		command := l.Command("chase", "maneuver")
		if tableDice(s) {
			command = l.Command("chase", "maneuver", s.Name(waiting[0].Character)) + l.T(" =N", " =ЧИСЛО")
		}
		return Task{What: l.F("yet to maneuver: %s", "ещё без манёвра: %s", names), Command: command}, true
	}
	what := l.F("any attacks, then round %d", "атаки, затем раунд %d", s.Chase.Round+1)
	if s.Chase.Round == s.Chase.Rounds {
		what = l.T("any attacks, then the end of the chase", "атаки, затем конец погони")
	}
	return Task{What: what, Command: l.Command("chase", "next")}, true
}
