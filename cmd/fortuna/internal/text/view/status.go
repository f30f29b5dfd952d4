package view

import (
	"cmp"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/cards"
	"github.com/fortuna/fortuna/rules/luck"
	"github.com/fortuna/fortuna/rules/traits"
)

// Status shows where a campaign stands: the session, the party, the vehicles,
// a running chase, the deck and what is owed.
func (p Printer) Status(campaign string, entries int, s *projections.State) string {
	l, table := p.Lang, p.Lang.Tabletop(s)
	head := p.Lines("", []Line{
		lineOf(0, Span{Safe(campaign), ToneStrong}, Span{l.Count(entries, "entry|entries", "запись|записи|записей"), ToneQuiet}),
		lineOf(0, plainSpan(table.Session), plainSpan(table.Scene),
			plainSpan(onlyIf(s.Days > 0, l.F("game days: %d", "игровых дней: %d", s.Days)))),
	})
	var board string
	if table.Board.Kind == BoardChase || table.Board.Kind == BoardFight {
		board = p.board(table.Board, 0)
	}
	foot := p.Lines("", []Line{lineOf(0,
		plainSpan(l.F("Deck: %d of %d", "В колоде: %d из %d", len(s.Deck.Left()), cards.DeckSize)),
		plainSpan(onlyIf(s.Session.Running && s.On(events.SettingBennies), l.F("GM's Bennies: %d", "Фишки ведущего: %d", s.GMBennies))))})
	return joinFilled("\n", head, p.party(table.Party), p.vehicles(s), board, p.TurnOrder(s)+foot, p.Owed(s))
}

// SessionLine says which session it is, or was last.
func (l Lang) SessionLine(s *projections.State) string {
	switch {
	case s.Session.Running:
		return l.F("Session %d", "Сессия %d", s.Session.Number) + inBrackets(onlyIf(s.Session.Phrase != "", l.Source(events.SourceFair)))
	case s.Session.Number == 0:
		return l.T("No session yet", "Сессий ещё не было")
	}
	return l.F("Between sessions, %d played", "Между сессиями, сыграно %d", s.Session.Number)
}

// SceneLine names the present scene and its round. It is empty for a plain
// scene with no title.
func (l Lang) SceneLine(s *projections.State) string {
	if s.Scene == (projections.Scene{}) {
		return ""
	}
	return l.SceneTitle(s.Scene.Title, s.Scene.Combat) + onlyIf(s.Scene.Round > 0 && !s.Chase.Running() && !s.Fight.Running(), ", "+l.roundOf(s.Scene.Round, 0))
}

// inPlay returns the characters who are not retired, the players' first.
func inPlay(s *projections.State) []*projections.Character {
	var players, others []*projections.Character
	for i := range s.Characters {
		switch c := &s.Characters[i]; {
		case c.Retired:
		case c.Role == events.RolePlayer:
			players = append(players, c)
		default:
			others = append(others, c)
		}
	}
	return append(players, others...)
}

func (p Printer) noCharacters() string {
	l := p.Lang
	return p.Paragraph(0, TonePlain, l.F("No characters yet. Add one: %s NAME", "Персонажей пока нет. Добавить: %s ИМЯ", l.Command("character", "add")))
}

// difficultyCell is empty where the difficulty is hidden, or is an Extra's and has never moved.
func difficultyCell(s *projections.State, c *projections.Character) Span {
	now, known := s.Secret.Luck[c.ID]
	return Span{onlyIf(known && (c.Role.WildCard() || now.Difficulty > luck.Floor), Number(now.Difficulty)), ToneSecret}
}

// PartyRow is one character in play, in words.
type PartyRow struct {
	Character *projections.Character
	// Name is strong for a player character who is at the table.
	Name Span
	// Dealt means that their Bennies are worth showing.
	Dealt      bool
	Difficulty Span
	// State says that they are absent, and what ails them.
	State Span
}

// PartyRows returns the characters in play, the players' first.
func (l Lang) PartyRows(s *projections.State) []PartyRow {
	var rows []PartyRow
	for _, c := range inPlay(s) {
		absent := s.Session.Running && c.Role == events.RolePlayer && !c.Present
		row := PartyRow{
			Character: c, Difficulty: difficultyCell(s, c),
			Name:  Span{Safe(c.Name) + onlyIf(c.Role == events.RoleGroup, " ×"+Number(c.Heads())), ToneStrong},
			Dealt: c.Held > 0 || s.Session.Running && !absent && c.Role.WildCard() && s.On(events.SettingBennies),
			State: plainSpan(joinFilled(", ", onlyIf(absent, l.T("absent", "нет за столом")), l.Afflictions(c))),
		}
		if absent || c.Role != events.RolePlayer {
			row.Name.Tone = TonePlain
		}
		if c.Condition != (events.Condition{}) {
			row.State.Tone = ToneBad
		}
		rows = append(rows, row)
	}
	return rows
}

func (p Printer) party(rows []PartyRow) string {
	l := p.Lang
	table := Table{
		Head:  []string{l.T("Character", "Персонаж"), l.T("Bennies", "Фишки"), l.T("Luck difficulty", "Сложность удачи"), l.T("State", "Состояние")},
		Right: []int{1, 2},
	}
	for _, row := range rows {
		row.State.Text = joinFilled(", ", row.State.Text, l.Card(row.Character.Turn.Card))
		table.AddSpans(row.Name, plainSpan(onlyIf(row.Dealt, Number(row.Character.Held))), row.Difficulty, row.State)
	}
	if len(table.Rows) == 0 {
		return p.noCharacters()
	}
	return p.Table(table)
}

// Afflictions is [Lang.Condition], with injuries counted and powers named.
func (l Lang) Afflictions(c *projections.Character) string {
	if len(c.Injuries)+len(c.Powers) == 0 {
		return l.Condition(c)
	}
	return joinFilled(", ", l.Condition(c),
		onlyIf(len(c.Injuries) > 0, l.Count(len(c.Injuries), "injury|injuries", "увечье|увечья|увечий")),
		l.powers(c))
}

// powers lists those that are maintained, lost or broken.
func (l Lang) powers(c *projections.Character) string {
	return listOf(c.Powers, func(power projections.Power) string { return l.Power(power.Name, power.State) })
}

// Vehicles lists the vehicles in play.
func (p Printer) Vehicles(s *projections.State) string {
	l := p.Lang
	return cmp.Or(p.vehicles(s), p.Paragraph(0, TonePlain,
		l.F("No vehicles yet. Add one: %s TITLE", "Транспорта пока нет. Добавить: %s НАЗВАНИЕ", l.Command("vehicle", "add"))))
}

// TurnOrder lists the cards that were drawn one by one, if there are several.
func (p Printer) TurnOrder(s *projections.State) string {
	board := p.Lang.cardsBoard(s)
	if s.Chase.Running() || s.Fight.Running() || len(board.Rows) < 2 {
		return ""
	}
	return p.Paragraph(0, TonePlain, board.Title+": "+listOf(board.Rows, func(row BoardRow) string { return row.Name + " " + p.Lang.Card(row.Card) }))
}

func (p Printer) vehicles(s *projections.State) string {
	l := p.Lang
	table := Table{
		Head:  []string{l.T("Vehicle", "Транспорт"), l.T("Speed", "Скорость"), l.T("Toughness", "Стойкость"), l.T("Armor", "Броня"), l.T("State", "Состояние")},
		Right: []int{1, 2, 3},
	}
	for _, v := range figures.Garage(&s.Public) {
		table.AddSpans(plainSpan(Safe(v.Name)), plainSpan(Number(figures.TopSpeed(v))), plainSpan(Number(v.Toughness)),
			plainSpan(nonZero(v.Armor)), Span{l.VehicleCondition(v.Condition), ToneBad})
	}
	return p.Table(table)
}

// Luck lists everyone's Luck die and bonus, and the difficulties that s holds.
func (p Printer) Luck(s *projections.State) string {
	l := p.Lang
	table := Table{
		Head:  []string{l.T("Character", "Персонаж"), l.T("Difficulty", "Сложность"), l.T("Luck roll", "Бросок удачи"), l.T("Spare days", "Дни в запасе")},
		Right: []int{1, 3},
	}
	for _, c := range inPlay(s) {
		difficulty := difficultyCell(s, c)
		if !c.Role.WildCard() && difficulty.Text == "" {
			continue
		}
		die, _ := figures.Trait(c, traits.Luck)
		roll := joinFilled(", ", l.Die(die), l.Modifiers(figures.LuckBonuses(&c.Sheet)))
		table.AddSpans(plainSpan(Safe(c.Name)), difficulty, plainSpan(roll), Span{nonZero(s.Secret.Luck[c.ID].SpareDays), ToneSecret})
	}
	if len(table.Rows) == 0 {
		return p.noCharacters()
	}
	return p.Table(table) + onlyIf(len(s.Secret.Luck) == 0,
		p.Paragraph(0, ToneQuiet, l.T("Only the GM sees the difficulties.", "Сложности видит только ведущий.")))
}
