package view

import (
	"slices"
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/cards"
	"github.com/fortuna/fortuna/rules/chase"
)

// BoardRow is one place on a board, in words.
type BoardRow struct {
	Character events.ID
	// Aboard lists the others who act on this card.
	Aboard []events.ID
	Name   string
	Side   events.Side
	// Card is the kept card, or zero. Waiting means that one may yet come.
	Card    cards.Card
	Waiting bool
	// Turn means that it is their turn, and Out that they take no more.
	Turn, Out bool
	// Hold means that they keep a turn for later, and Done that this round's is over.
	Hold, Done bool
	// Parry and Toughness are shown in a fight.
	Parry, Toughness string
	// Range is the range of their attacks, or why they have none yet.
	Range string
	// Targets is whom they may attack.
	Targets Span
	// Notes says how they fare, with trouble first.
	Notes []Span
}

// BoardTitle names the latest chase and says how far it has come. It is empty
// if there has been none.
func (l Lang) BoardTitle(s *projections.State) string {
	c := s.Chase
	if c == nil {
		return ""
	}
	if !c.Running() {
		return l.F("%s ended in round %d: %s", "%s окончена в раунде %d: %s", l.ChaseTitle(c.Title), c.Round, l.Ending(c.Ending))
	}
	return l.ChaseTitle(c.Title) + ": " + l.roundOf(c.Round, c.Rounds) +
		onlyIf(c.Rough, ", "+termOf(l, factorTerms, events.FactorTerrain))
}

// BoardRows returns the latest chase's participants in turn order.
func (l Lang) BoardRows(s *projections.State) []BoardRow {
	var rows []BoardRow
	for _, p := range figures.TurnOrder(&s.Public) {
		row := BoardRow{Character: p.Character, Name: l.Name(s, p.Character), Side: p.Side, Out: p.Exit != "", Notes: l.boardNotes(s, p)}
		if !row.Out {
			row.Card = p.Kept.Card
			row.Targets = plainSpan(listOf(figures.Targets(&s.Public, p), func(id events.ID) string { return l.Name(s, id) }))
		}
		if !row.Out && s.Chase.Running() {
			row.Range, row.Waiting = l.boardRange(p), row.Card == 0 && (!p.Maneuvered || p.Earned > 0)
			if row.Card != 0 && row.Targets.Text == "" {
				row.Targets = Span{l.T("nobody", "никого"), ToneQuiet}
			}
		}
		for _, seat := range passengersOf(s, p) {
			row.Aboard = append(row.Aboard, seat.Character)
		}
		rows = append(rows, row)
	}
	return rows
}

var boardRanges = map[chase.Range]Text{
	chase.OutOfRange: {"out of range", "вне зоны"},
	chase.Long:       {"long", "дальняя"},
	chase.Medium:     {"medium", "средняя"},
	chase.Short:      {"short", "ближняя"},
}

func (l Lang) boardRange(p *projections.Participant) string {
	switch {
	case p.Kept.Range != "":
		penalty := p.Kept.Range.Penalty()
		return termOf(l, boardRanges, p.Kept.Range) + onlyIf(penalty != 0, " "+Signed(penalty))
	case !p.Maneuvered:
		return l.T("to maneuver", "ждёт манёвра")
	case p.Earned > 0:
		return l.T("to be dealt", "ждёт карт")
	}
	return l.T("no card", "без карты")
}

func passengersOf(s *projections.State, p *projections.Participant) []projections.Passenger {
	return slices.DeleteFunc(slices.Clone(s.Chase.Passengers), func(seat projections.Passenger) bool {
		return seat.Driver != p.Character || seat.Exit != ""
	})
}

// Board shows the latest chase at a glance, and what is owed.
func (p Printer) Board(s *projections.State) string {
	if s.Chase == nil {
		return p.Paragraph(0, TonePlain, p.Lang.F("There has been no chase yet. Start one: %s",
			"Погонь ещё не было. Начать: %s", p.Lang.Command("chase", "start")))
	}
	return joinFilled("\n", p.board(p.Lang.ChaseBoard(s), 0), p.Owed(s))
}

// board gives each participant a row of the table, and their state below it.
func (p Printer) board(board Board, indent int) string {
	l, rows := p.Lang, board.Rows
	var b strings.Builder
	b.WriteString(p.Paragraph(indent, ToneStrong, board.Title))
	if len(rows) == 0 {
		return b.String()
	}
	if board.Kind == BoardFight {
		return b.String() + p.fightTable(rows, indent)
	}
	table := Table{Indent: indent}
	table.AddToned(ToneQuiet, l.T("Card", "Карта"), l.T("Who", "Кто"), l.T("Side", "Сторона"),
		l.T("Range", "Дистанция"), l.T("May attack", "Может атаковать"))
	for _, row := range rows {
		table.AddSpans(l.boardCells(row)...)
	}
	widths, _ := p.fitColumns(table.Rows[0], slices.Values(table.Rows[1:]), p.width()-indent)
	p.tableRow(&b, table, table.Rows[0], widths)
	for i, row := range rows {
		p.tableRow(&b, table, table.Rows[i+1], widths)
		b.WriteString(p.Lines(blanks(indent+widths[0]+2*columnGap), []Line{{Spans: row.Notes}}))
	}
	return b.String()
}

func (l Lang) boardCells(row BoardRow) []Span {
	if row.Out {
		return tonedCells(ToneQuiet, []string{"×", row.Name, l.Side(row.Side)})
	}
	card := Span{l.Card(row.Card), ToneStrong}
	switch {
	case row.Card.IsJoker():
		card = Span{l.T("Joker", "джокер"), ToneGood}
	case card.Text == "":
		card = Span{"·", ToneQuiet}
	}
	return []Span{card, {row.Name, ToneStrong}, plainSpan(l.Side(row.Side)), plainSpan(row.Range), row.Targets}
}

func (l Lang) boardNotes(s *projections.State, p *projections.Participant) []Span {
	var trouble Span
	var spare []cards.Card
	if p.Exit == "" && s.Chase.Running() {
		trouble = l.trouble(s, p)
		spare = slices.DeleteFunc(slices.Clone(p.Hand), func(card cards.Card) bool { return card == p.Kept.Card })
	}
	aboard := listOf(passengersOf(s, p), func(seat projections.Passenger) string {
		c := s.Character(seat.Character)
		help := onlyIf(seat.Help != 0, l.Modifier(events.Modifier{Factor: events.FactorHelp, Value: seat.Help}))
		return Safe(c.Name) + inBrackets(help, l.Condition(c), l.powers(c))
	})
	return filled(trouble,
		Span{onlyIf(p.Exit != "", l.T("out of the chase", "вне погони")+inBrackets(l.Exit(p.Exit))), ToneBad},
		Span{l.Condition(s.Character(p.Character)), ToneBad},
		plainSpan(l.powers(s.Character(p.Character))),
		l.travelNote(s, p),
		plainSpan(onlyIf(aboard != "", l.F("on board: %s", "на борту: %s", aboard))),
		Span{onlyIf(len(spare) > 0, l.F("also drew %s", "в руке ещё %s", l.Cards(spare))), ToneQuiet})
}

// trouble warns of a card's complication, until it has been rolled against or waived.
func (l Lang) trouble(s *projections.State, p *projections.Participant) Span {
	name := l.Complication(p.Kept.Complication)
	owed := slices.ContainsFunc(s.Owed, func(o projections.Owed) bool { return o.By == p.Character && o.Kind == events.PurposeComplication })
	if p.Arisen && p.Kept.Complication != chase.Distraction && !owed {
		return Span{l.F("past the %s", "%s позади", name), ToneQuiet}
	}
	return Span{onlyIf(name != "", "! "+name), ToneWarn}
}

// travelNote says how they move and how fast, and what ails their vehicle.
func (l Lang) travelNote(s *projections.State, p *projections.Participant) Span {
	how, damage := l.Travel(p.Travel), ""
	if v := s.Vehicle(p.Vehicle); v != nil {
		how, damage = Safe(v.Name), l.VehicleCondition(v.Condition)
	}
	if p.Exit == "" {
		how += l.F(", speed %d", ", скорость %d", figures.Speed(&s.Public, p))
	}
	if damage != "" {
		return Span{how + inBrackets(damage), ToneBad}
	}
	return Span{how, ToneQuiet}
}
