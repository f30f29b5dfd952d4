package view

import (
	"cmp"
	"slices"

	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/cards"
)

// Tabletop is the table as it stands, in words. The terminal and the page only
// lay it out, so they cannot disagree.
type Tabletop struct {
	// Session and Scene say where play is. Scene is empty for a plain one with no title.
	Session, Scene string
	// Board is the running chase or fight, or else those who hold a card.
	Board Board
	Party []PartyRow
	Tasks []Task
}

// Board is who acts, in turn order. Its Kind is empty if nobody is taking turns.
type Board struct {
	Kind  BoardKind
	Title string
	Rows  []BoardRow
}

// BoardKind is what the turns are taken in.
type BoardKind string

// The kinds of board.
const (
	BoardChase BoardKind = "chase"
	BoardFight BoardKind = "fight"
	// BoardCards is for cards that were drawn one by one.
	BoardCards BoardKind = "cards"
)

// Tabletop describes the table.
func (l Lang) Tabletop(s *projections.State) Tabletop {
	t := Tabletop{Session: l.SessionLine(s), Scene: l.SceneLine(s), Party: l.PartyRows(s), Tasks: l.Tasks(s)}
	switch {
	case s.Chase.Running():
		t.Board = l.ChaseBoard(s)
	case s.Fight.Running():
		t.Board = l.FightBoard(s)
	default:
		t.Board = l.cardsBoard(s)
	}
	return t
}

// ChaseBoard returns the latest chase, running or over. There must have been one.
func (l Lang) ChaseBoard(s *projections.State) Board {
	return Board{BoardChase, l.BoardTitle(s), l.BoardRows(s)}
}

// cardsBoard lists those in action who hold a card, highest first.
func (l Lang) cardsBoard(s *projections.State) Board {
	var rows []BoardRow
	for _, c := range inPlay(s) {
		if c.Turn.Card != 0 && !c.Out() {
			rows = append(rows, BoardRow{Character: c.ID, Name: Safe(c.Name), Card: c.Turn.Card, Notes: filled(Span{l.Condition(c), ToneBad}, plainSpan(l.powers(c)))})
		}
	}
	if len(rows) == 0 {
		return Board{}
	}
	slices.SortFunc(rows, func(a, b BoardRow) int { return cards.Compare(b.Card, a.Card) })
	return Board{BoardCards, l.T("Turn order", "Порядок ходов"), rows}
}

// RowOf returns the row that a character acts on, their own or their driver's, or nil.
func (b Board) RowOf(character events.ID) *BoardRow {
	for i, row := range b.Rows {
		if row.Character == character || slices.Contains(row.Aboard, character) {
			return &b.Rows[i]
		}
	}
	return nil
}

// filled returns the spans that are not empty.
func filled(spans ...Span) []Span { return lineOf(0, spans...).Spans }

// withoutSheet keeps only the headline of an event that writes the sheet of one
// of the GM's characters, where the moment is not to spoil it.
func (t *teller) withoutSheet() []Line {
	var whose events.ID
	switch e := t.event.Data.(type) {
	case *events.CharacterAdded:
		whose = e.Character
	case *events.CharacterEdited:
		whose = e.Character
	case *events.WeaponRecorded:
		whose = e.Character
	}
	if !t.moment.Unspoiled || whose.IsZero() {
		return t.lines
	}
	if c := cmp.Or(t.after.Character(whose), t.before.Character(whose)); c != nil && c.Role == events.RolePlayer {
		return t.lines
	}
	return t.lines[:min(1, len(t.lines))]
}
