package cli

import (
	"slices"
	"unicode/utf8"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/audit"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/names"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/report"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/sight"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/view"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/edges"
	"github.com/fortuna/fortuna/rules/traits"
)

// written is a write's JSON. A session's start and end carry their receipt.
type written struct {
	report.Written
	Receipt string `json:"receipt,omitzero"`
}

// announce prints a new entry, what is owed next, and any advice.
func (c *call) announce(m sight.Moment) error {
	if m.Entry.Number == 0 {
		return c.print(func() any { return report.Write(m) }, func(p view.Printer) string {
			return p.Paragraph(0, view.TonePlain, c.lang.T("Nothing to do, so nothing is recorded.", "Делать нечего, ничего не записано.")) + p.Owed(m.After)
		})
	}
	var receipt *audit.Receipt
	if m.Before.Session.Running != m.After.Session.Running && m.Undone == nil {
		receipt = new(audit.NewReceipt(m.Entry.Number, m.Entry.Hash))
	}
	err := c.print(func() any {
		w := written{Written: report.Write(m)}
		if receipt != nil {
			w.Receipt = receipt.String()
		}
		return w
	}, func(p view.Printer) string {
		text := p.Entry(m)
		if receipt != nil {
			text += p.Receipt(*receipt)
		}
		switch {
		case c.scripted():
			// The script's next line is on its way, so what is owed waits for its end.
			c.awaiting = m.After
			return text
		case view.BoardDue(m) && m.After.Chase.Running():
			return text + "\n" + p.Board(m.After)
		}
		return text + p.Owed(m.After)
	})
	c.advise(m)
	if isClosedPipe(err) {
		// Nobody is reading, but a script's later lines are still to be recorded.
		return nil
	}
	return err
}

func (c *call) advise(m sight.Moment) {
	l := c.lang
	if c.command.play && !m.After.Session.Running && !c.reminded {
		c.reminded = true
		c.hint(l.F("No session is running. To start one: %s", "Сессия не начата. Начать: %s", c.suggest("session", "start")))
	}
	for _, event := range m.Entry.Events {
		switch e := event.Data.(type) {
		case *events.CampaignStarted:
			if !c.scripted() {
				c.hint(l.F("%s is ready. Now add the characters:", "Кампания %s создана. Теперь добавьте персонажей:", l.Quoted(names.Clean(c.chosen))))
				c.hint(c.suggest("character", "add") + l.T(" NAME luck=d6 agility=d8", " ИМЯ удача=к6 ловкость=к8"))
			}
		case *events.CharacterAdded:
			c.adviseOnSheet(events.Sheet{}, e.Sheet)
			if m.After.Session.Running && e.Sheet.Role == events.RolePlayer {
				c.hint(l.F("To bring them into this session: %s", "Ввести в эту сессию: %s", c.suggest("session", "join", e.Sheet.Name)))
			}
		case *events.CharacterEdited:
			c.adviseOnSheet(m.Before.Character(e.Character).Sheet, e.Sheet)
		}
	}
}

// adviseOnSheet points out a new Edge or skill that is one slip away from a
// known one, since it is kept by name and has no effect.
func (c *call) adviseOnSheet(old, sheet events.Sheet) {
	if c.json {
		return
	}
	doubt := func(typed string, known []string) {
		nearest := names.Nearest(typed, known)
		// A part of a longer name, such as Dodge, is a name of its own.
		if nearest != "" && utf8.RuneCountInString(nearest)-utf8.RuneCountInString(typed) <= 2 {
			c.hint(c.lang.F("%s is not in the rules, and is kept by name only.", "%s нет в правилах: сохранено только название.", quoted(typed)) +
				" " + c.lang.DidYouMean(nearest))
		}
	}
	for _, edge := range sheet.Edges {
		if _, known := edges.Parse(string(edge)); !known && !slices.Contains(old.Edges, edge) {
			doubt(string(edge), slices.Concat(edgeNames(view.English), edgeNames(view.Russian)))
		}
	}
	for _, trait := range sheet.Traits {
		_, had := figures.Written(&old, trait.Name)
		if _, known := traits.Parse(string(trait.Name)); !known && !had {
			doubt(string(trait.Name), slices.Concat(traitNames(view.English), traitNames(view.Russian)))
		}
	}
}

func edgeNames(l view.Lang) []string {
	var list []string
	for _, edge := range edges.Known() {
		list = append(list, l.Edge(edge))
	}
	return list
}

func traitNames(l view.Lang) []string {
	var list []string
	for _, trait := range traits.Known() {
		list = append(list, l.Trait(trait))
	}
	return list
}
