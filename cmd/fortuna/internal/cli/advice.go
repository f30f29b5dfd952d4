package cli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/names"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/referee"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/sight"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/view"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/vocabulary"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/edges"
	"github.com/fortuna/fortuna/rules/traits"
)

// advise points out what the GM has likely forgotten, or would want next.
func (c *call) advise(m sight.Moment) {
	if c.json {
		return
	}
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
		case *events.SecretRollMade:
			if secret, open := event.Secret.(*events.SecretRoll); open && secret.Trait != "" && !secret.Roll.Success {
				c.hint(l.F("Bennies and luck pass over a secret roll. To call on luck for it: %s", "Фишки и удача тайного броска не видят. Положиться на удачу: %s",
					c.suggest("luck", "after", m.After.Name(secret.By), "--missed", strconv.Itoa(max(1, secret.Roll.Target-secret.Roll.Total)))))
			}
		default:
			c.adviseOnPlay(m.After, e)
		}
	}
}

func (c *call) adviseOnPlay(s *projections.State, data events.Payload) {
	l := c.lang
	switch e := data.(type) {
	case *events.ChaseStarted:
		if named, err := referee.FindCharacter(&s.Public, e.Title); err == nil && s.Chase.Participant(named.ID) == nil {
			c.hint(l.F("%s is the chase's title, and is not in it. To add them: %s SIDE", "%s — название погони, а не её участник. Добавить: %s СТОРОНА",
				view.Safe(named.Name), c.suggest("chase", "join", named.Name, "--side")))
		}
	case *events.RollMade:
		if roller := s.Character(e.By); roller != nil && c.has("using") {
			c.adviseOnUsing(roller, e)
		}
	case *events.CardKept:
		p := s.Chase.Participant(e.Character)
		if e.Complication != "" && len(p.Hand) > 1 && c.command.name != "chase keep" && !c.has("keep") && !c.scripted() && !s.Chase.Committed {
			c.hint(l.F("To keep another card: %s CARD", "Оставить другую карту: %s КАРТА", c.suggest("chase", "keep", s.Name(e.Character))))
		}
	case *events.DamageTaken:
		kind := "character"
		if s.Vehicle(e.Target) != nil {
			kind = "vehicle"
		}
		if target := s.Character(e.Target); e.Manual && e.Amount >= e.Toughness && !c.scripted() {
			flag := "--wounds"
			if target != nil && target.Role == events.RoleGroup {
				flag = "--group"
			}
			c.hint(l.F("To set the harm: %s N", "Записать последствия: %s ЧИСЛО", c.suggest(kind, "edit", s.Name(e.Target), flag)))
		}
	}
}

// adviseOnUsing points out a penalty that a slip in --using has caused.
func (c *call) adviseOnUsing(roller *projections.Character, made *events.RollMade) {
	var own []string
	for _, s := range roller.Specializations {
		if s.Skill == made.Trait {
			own = append(own, s.Name)
		}
	}
	outside := slices.ContainsFunc(made.Roll.Modifiers, func(m events.Modifier) bool { return m.Factor == events.FactorSpecialization })
	if meant := names.Nearest(c.text("using"), own); meant != "" && outside {
		c.hint(c.lang.DidYouMean(meant) + " " + c.lang.F("Then: %s", "Тогда: %s", c.suggest("undo")))
	}
}

// traitSynonyms holds other translations' names for traits.
var traitSynonyms = map[traits.Name]traits.Name{
	"скрытность": "stealth", "интеллект": traits.Smarts, "воля": traits.Spirit, "дух": traits.Spirit,
	"телосложение": traits.Vigor, "ближний бой": traits.Fighting, "внимательность": "notice", "perception": "notice",
}

// adviseOnSheet points out a new Edge or skill that is one slip away from a
// known one, since it is kept by name and has no effect.
func (c *call) adviseOnSheet(old, sheet events.Sheet) {
	l := c.lang
	doubt := func(typed, meant string, mend ...string) {
		// A part of a much longer name, such as Nerves, is taken for a name of its own.
		part := strings.Contains(names.Key(meant), names.Key(typed)) && utf8.RuneCountInString(meant)-utf8.RuneCountInString(typed) > 2
		if meant != "" && !part {
			c.hint(l.F("%s is not in the rules, and is kept by name only.", "%s нет в правилах: сохранено только название.", quoted(typed)) + " " +
				l.DidYouMean(meant) + " " + l.F("Then: %s", "Тогда: %s", c.suggest(append([]string{"character", "edit", sheet.Name}, mend...)...)))
		}
	}
	for _, edge := range sheet.Edges {
		if _, known := edges.Parse(string(edge)); !known && !slices.Contains(old.Edges, edge) {
			meant := names.Nearest(string(edge), slices.Concat(edgeNames(view.English), edgeNames(view.Russian)))
			doubt(string(edge), meant, "--drop-edge", string(edge), "--edge", meant)
		}
	}
	for _, past := range sheet.Biography {
		if !slices.Contains(biographies, string(past)) && !slices.Contains(old.Biography, past) {
			meant := names.Nearest(string(past), vocabulary.Values.Spellings(biographies))
			doubt(string(past), meant, "--biography", meant)
		}
	}
	for _, skill := range sheet.Closed {
		if _, known := traits.Parse(string(skill)); !known && !slices.Contains(old.Closed, skill) {
			meant := nearestTrait(l, skill)
			doubt(string(skill), meant, "--reopen", string(skill), "--closed", meant)
		}
	}
	for _, trait := range sheet.Traits {
		_, had := figures.Written(&old, trait.Name)
		if _, known := traits.Parse(string(trait.Name)); !known && !had {
			meant := nearestTrait(l, trait.Name)
			doubt(string(trait.Name), meant, string(trait.Name)+"="+l.Value("none"), meant+"="+l.Die(trait.Die))
		}
	}
}

func nearestTrait(l view.Lang, typed traits.Name) string {
	return cmp.Or(l.Trait(traitSynonyms[typed]), names.Nearest(string(typed), slices.Concat(traitNames(view.English), traitNames(view.Russian))))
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
