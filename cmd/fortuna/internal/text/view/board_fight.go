package view

import (
	"slices"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/sight"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/edges"
)

// FightBoard returns the latest fight, running or over, with the fallen last. There must have been one.
func (l Lang) FightBoard(s *projections.State) Board {
	f := s.Fight
	board := Board{Kind: BoardFight, Title: l.FightTitle(f.Title) + ": " + l.roundOf(f.Round, 0)}
	if f.Over {
		board.Title = l.F("%s ended in round %d", "%s окончен в раунде %d", l.FightTitle(f.Title), f.Round)
	}
	for _, p := range figures.FightOrder(&s.Public) {
		c := s.Character(p.Character)
		row := l.fightRow(s, c)
		row.Parry, row.Toughness = Number(figures.Parry(&s.Public, c)), toughnessOf(s, c)
		if !f.Over {
			row.Card, row.Waiting = c.Turn.Card, p.State == "" && c.Turn.Card == 0
			row.Turn, row.Hold = f.Turn() == c.ID, p.State == events.TurnHeld
			row.Done = p.State == events.TurnTaken || p.State == events.TurnLost
			row.Notes = append(filled(Span{l.turnNote(p, row), ToneWarn}), row.Notes...)
		}
		board.Rows = append(board.Rows, row)
	}
	for _, c := range figures.Fallen(&s.Public) {
		board.Rows = append(board.Rows, l.fightRow(s, c))
	}
	return board
}

func (l Lang) fightRow(s *projections.State, c *projections.Character) BoardRow {
	return BoardRow{
		Character: c.ID, Out: c.Out(), Name: Safe(c.Name) + onlyIf(c.Role == events.RoleGroup && !c.Out(), " ×"+Number(c.Heads())),
		Notes: filled(Span{l.Condition(c), ToneBad}, plainSpan(onlyIf(!c.Out(), joinFilled(", ", append(l.Effects(s, c), l.powers(c))...)))),
	}
}

func (l Lang) turnNote(p *projections.Combatant, row BoardRow) string {
	switch {
	case row.Waiting:
		return l.T("to be dealt", "ждёт карт")
	case p.State == events.TurnActing && !row.Turn:
		return l.T("interrupted", "ход прерван")
	}
	return l.turnState(p.State)
}

// Fight shows the latest fight at a glance, and what is owed.
func (p Printer) Fight(s *projections.State) string {
	if s.Fight == nil {
		return p.Paragraph(0, TonePlain, p.Lang.Hint("There has been no fight yet. Start one: `fight start` NAME",
			"Боёв ещё не было. Начать: `fight start` ИМЯ"))
	}
	return joinFilled("\n", p.board(p.Lang.FightBoard(s), 0), p.Owed(s))
}

// fightTable gives each combatant one row, and marks whose turn it is.
func (p Printer) fightTable(rows []BoardRow, indent int) string {
	l := p.Lang
	table := Table{
		Head:  []string{"", l.T("Card", "Карта"), l.T("Who", "Кто"), l.T("Parry", "Защита"), l.T("Toughness", "Стойкость"), l.T("State", "Состояние")},
		Right: []int{3, 4}, Indent: indent,
	}
	cardless := !slices.ContainsFunc(rows, func(row BoardRow) bool { return row.Card != 0 || row.Waiting })
	for _, row := range rows {
		cells := l.boardCells(row)
		card, name := cells[0], cells[1]
		if cardless && !row.Out {
			card.Text = ""
		}
		if row.Done {
			card.Tone, name.Tone = ToneQuiet, ToneQuiet
		}
		var notes Span
		for _, note := range row.Notes {
			if notes.Text = joinFilled("; ", notes.Text, note.Text); notes.Tone != ToneBad {
				notes.Tone = note.Tone
			}
		}
		mark := Span{onlyIf(row.Turn, "→") + onlyIf(row.Done, "✓"), card.Tone}
		table.AddSpans(mark, card, name, plainSpan(row.Parry), plainSpan(row.Toughness), notes)
	}
	return p.Table(table)
}

func isFightDeal(s *projections.State, o projections.Owed) bool {
	return o.Kind == events.PurposeCards && s.Fight.Combatant(o.By) != nil
}

// dealTask asks for all of a fight's cards at once, in the order that they are to be typed.
func (l Lang) dealTask(s *projections.State) Task {
	deals := slices.DeleteFunc(slices.Clone(s.Owed), func(o projections.Owed) bool { return !isFightDeal(s, o) })
	waiting := listOf(deals, func(o projections.Owed) string {
		// Quick takes the next card of the line, so the table has to deal it before going on.
		redraw := figures.Granted(&s.Public, s.Character(o.By), edges.Redraw)
		return l.Name(s, o.By) + onlyIf(o.Count > 1, " ×"+Number(o.Count)) +
			inBrackets(onlyIf(redraw > 0, l.F("again on %d or less", "на %d и ниже — ещё одну", redraw)))
	})
	return Task{What: l.F("cards for %s", "ждут карт: %s", waiting), Command: l.Command("fight", "deal") + onlyIf(tableCards(s), l.T(" CARD …", " КАРТА …"))}
}

// fightTasks returns a running fight's own next move.
func (l Lang) fightTasks(s *projections.State) []Task {
	standing := func(player bool) bool {
		return slices.ContainsFunc(figures.FightOrder(&s.Public), func(p *projections.Combatant) bool {
			return s.Character(p.Character).Role == events.RolePlayer == player
		})
	}
	fell := func(player bool) bool {
		return slices.ContainsFunc(figures.Fallen(&s.Public), func(c *projections.Character) bool { return c.Role == events.RolePlayer == player })
	}
	if !standing(false) && (fell(false) || !standing(true)) || !standing(true) && fell(true) {
		return []Task{{What: l.T("one side has nobody left standing", "у одной из сторон никого не осталось"), Command: l.Command("fight", "end")}}
	}
	if turn := s.Fight.Turn(); !turn.IsZero() {
		return []Task{{What: l.F("%s to act, then the next turn", "ход: %s; затем следующий", l.Name(s, turn)), Command: l.Command("fight", "next"), For: turn}}
	}
	var tasks []Task
	for _, p := range figures.FightOrder(&s.Public) {
		if p.State == events.TurnHeld {
			tasks = append(tasks, Task{
				What: l.Name(s, p.Character) + ": " + l.turnState(p.State), Command: l.Command("fight", "act", s.Name(p.Character)), For: p.Character,
			})
		}
	}
	return append(tasks, Task{What: l.roundOf(s.Fight.Round+1, 0), Command: l.Command("fight", "next")})
}

// FightBoardDue reports whether an entry has settled the order of a round, so that the board is worth showing.
func FightBoardDue(m sight.Moment) bool {
	before, after := m.Before, m.After
	if m.UndoneBy != 0 || before == nil || after == nil || holdsEvent[*events.EntryUndone](m.Entry) {
		return false
	}
	settled := func(s *projections.State) bool {
		return s.Fight.Running() && !slices.ContainsFunc(s.Owed, func(o projections.Owed) bool {
			return o.Kind == events.PurposeCards || o.Kind == events.PurposeSurprise
		})
	}
	return settled(after) && (!settled(before) || before.Fight.Round != after.Fight.Round)
}
