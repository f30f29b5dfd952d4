package view

import (
	"slices"
	"strings"

	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/combat"
	"github.com/fortuna/fortuna/rules/dice"
	"github.com/fortuna/fortuna/rules/traits"
)

// sheetFact is one labelled line of a sheet. An empty value is not worth showing.
type sheetFact struct{ label, value string }

func nonZero(n int) string { return onlyIf(n != 0, Number(n)) }

func statedNumber(n *int) string {
	if n == nil {
		return ""
	}
	return Number(*n)
}

// traitFacts returns a sheet's dice: the attributes, Luck and Grit, then the skills.
func (l Lang) traitFacts(list []events.Trait) (attributes, skills []sheetFact) {
	first := append(traits.Attributes(), traits.Luck, traits.Grit)
	for _, name := range first {
		if i := slices.IndexFunc(list, func(t events.Trait) bool { return t.Name == name }); i >= 0 {
			attributes = append(attributes, sheetFact{l.Trait(name), l.Die(list[i].Die)})
		}
	}
	for _, trait := range list {
		if !slices.Contains(first, trait.Name) {
			skills = append(skills, sheetFact{l.Trait(trait.Name), l.Die(trait.Die)})
		}
	}
	return attributes, skills
}

// statedFacts returns the figures that a sheet states outright.
func (l Lang) statedFacts(s *events.Sheet) []sheetFact {
	return []sheetFact{
		{l.T("Pace", "Шаг"), statedNumber(s.Pace)},
		{l.T("Parry", "Защита"), statedNumber(s.Parry)},
		{l.T("Toughness", "Стойкость"), statedNumber(s.Toughness)},
		{l.T("Armor", "Броня"), nonZero(s.Armor)},
		{l.T("running", "бег"), onlyIf(s.RunningDie != 0, l.Die(dice.Die{Sides: s.RunningDie}))},
	}
}

// listFacts returns the rest of a sheet, which is mostly lists.
func (l Lang) listFacts(s *events.Sheet) []sheetFact {
	return []sheetFact{
		{l.T("Also called", "Прозвища"), listOf(s.Aliases, Safe)},
		{l.T("Edges", "Черты"), listOf(s.Edges, l.Edge)},
		{l.T("Other Edges", "Прочих черт"), nonZero(s.OtherEdges)},
		{l.T("Hindrances", "Изъяны"), listOf(s.Hindrances, l.Hindrance)},
		{l.T("Size", "Размер"), onlyIf(s.Size != 0, Signed(s.Size))},
		{l.T("Bonuses", "Бонусы"), l.Bonuses(s.Bonuses)},
		{l.T("Closed skills", "Закрытые навыки"), listOf(s.Closed, l.Trait)},
		{l.T("Arcane Background", "Мистический дар"), l.Background(s.Arcane)},
		{l.T("Power Points", "Пункты силы"), nonZero(s.PowerPoints)},
		{l.T("Specializations", "Специализации"), listOf(s.Specializations, func(s events.Specialization) string {
			return l.Trait(s.Skill) + inBrackets(Safe(s.Name))
		})},
		{l.T("Languages", "Языки"), listOf(s.Languages, Safe)},
		{l.T("Implants", "Импланты"), listOf(s.Implants, func(i events.Implant) string {
			return Safe(i.Name) + inBrackets(Number(i.Rating))
		})},
		{l.T("Implant bonus", "Прибавка к пределу имплантов"), nonZero(s.ImplantBonus)},
		{l.T("Biography", "Биография"), listOf(s.Biography, l.Biography)},
		{l.T("XP", "Опыт"), nonZero(s.XP)},
		{l.T("Advances", "Повышения"), nonZero(s.Advances)},
		{l.T("Bennies a session", "Фишек на сессию"), statedNumber(s.Bennies)},
	}
}

// allFacts returns everything on a sheet, to compare two of them by.
func (l Lang) allFacts(s *events.Sheet) []sheetFact {
	attributes, skills := l.traitFacts(s.Traits)
	return slices.Concat([]sheetFact{
		{l.T("Name", "Имя"), Safe(s.Name)},
		{l.T("Player", "Игрок"), Safe(s.Player)},
		{l.T("Role", "Роль"), l.Role(s.Role)},
		{l.T("Members", "Численность"), nonZero(s.Members)},
		{l.T("Rank", "Ранг"), l.Rank(s.Rank)},
	}, attributes, skills, l.statedFacts(s), l.listFacts(s))
}

// standingOf says who a character is: their role, their Rank and their player.
func (l Lang) standingOf(s *events.Sheet) string {
	return joinFilled(", ",
		l.Role(s.Role)+onlyIf(s.Role == events.RoleGroup, " ×"+Number(s.Members)),
		onlyIf(s.Role.WildCard(), l.Rank(s.Rank)),
		onlyIf(s.Player != "", l.F("played by %s", "играет %s", Safe(s.Player))))
}

func (l Lang) vehicleFacts(v *events.VehicleSheet) []sheetFact {
	return []sheetFact{
		{l.T("top speed", "предельная скорость"), Number(v.TopSpeed)},
		{l.T("Toughness", "Стойкость"), Number(v.Toughness)},
		{l.T("Armor", "Броня"), nonZero(v.Armor)},
		{l.T("Climb", "вертикальная манёвренность"), nonZero(v.Climb)},
	}
}

func (l Lang) vehicleKind(v *events.VehicleSheet) string {
	return strings.TrimSuffix(l.Travel(v.Kind), " транспорт") + onlyIf(v.Open, l.T(", open", ", открытый"))
}

// weaponLine writes a weapon's figures, with its range as a scope makes it.
func (l Lang) weaponLine(w events.Weapon) string {
	bands := w.Range
	if w.LowScope {
		bands = bands.Scoped()
	}
	damage := l.Notation(w.Damage)
	if _, falls := combat.ByRange(w.Damage, ""); falls {
		damage = strings.Replace(damage, "−", "–", 1)
	}
	return joinFilled(", ",
		onlyIf(damage != "", l.F("damage %s", "урон %s", damage)),
		onlyIf(w.Parry != 0, l.F("Parry %s", "Защита %s", Signed(w.Parry))),
		onlyIf(w.AP > 0, l.F("AP %d", "ББ %d", w.AP)),
		onlyIf(w.Melee, l.T("melee", "ближний бой")),
		onlyIf(w.RateOfFire > 1, l.F("rate of fire %d", "скорострельность %d", w.RateOfFire)),
		onlyIf(w.Shotgun, l.T("shotgun", "дробовик")),
		onlyIf(w.Area, l.Option(combat.Area)),
		onlyIf(w.MinStrength > 0, l.F("needs Strength %s", "нужна Сила %s", l.Die(dice.Die{Sides: w.MinStrength}))),
		onlyIf(w.Trademark, l.T("trademark", "именное")),
		onlyIf(w.Artillery, l.T("artillery", "артиллерия")),
		onlyIf(w.Stopping > 0, l.F("stopping power %d", "останавливающее действие %d", w.Stopping)),
		onlyIf(bands.Long > 0, l.F("range %d/%d/%d", "дистанция %d/%d/%d", bands.Short, bands.Medium, bands.Long)),
		onlyIf(w.LowScope, l.T("low-power scope", "прицел малой кратности")),
		onlyIf(w.Ammo != nil, l.F("ammo %s", "боезапас %s", statedNumber(w.Ammo)))+
			inBrackets(onlyIf(w.Calibrated, l.T("calibrated", "откалиброван"))))
}

// inlineFacts writes facts in a row: "Pace 6, Parry 5".
func inlineFacts(facts []sheetFact) string {
	var parts []string
	for _, fact := range facts {
		parts = append(parts, onlyIf(fact.value != "", fact.label+" "+fact.value))
	}
	return joinFilled(", ", parts...)
}

// changedFacts writes what differs between two sets of facts, one change an item.
func changedFacts(before, after []sheetFact) []string {
	valueIn := func(facts []sheetFact, label string) string {
		if i := slices.IndexFunc(facts, func(f sheetFact) bool { return f.label == label }); i >= 0 {
			return facts[i].value
		}
		return ""
	}
	var changes []string
	for _, fact := range after {
		if was := valueIn(before, fact.label); fact.value != "" && !slices.Contains(before, fact) {
			changes = append(changes, fact.label+": "+fromTo(was, fact.value))
		}
	}
	for _, fact := range before {
		if fact.value != "" && valueIn(after, fact.label) == "" {
			changes = append(changes, fact.label+": "+fromTo(fact.value, "—"))
		}
	}
	return changes
}
