package cli

import (
	"cmp"
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/referee"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/grammar"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/vocabulary"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/dice"
	"github.com/fortuna/fortuna/rules/powers"
	"github.com/fortuna/fortuna/rules/traits"
)

var (
	npcFlag            = switchFlag{name: "npc", about: both("the GM's Wild Card", "дикая карта ведущего")}
	extraFlag          = switchFlag{name: "extra", about: both("an Extra", "статист")}
	groupFlag          = numberFlag{name: "group", about: both("a group of so many Extras", "группа из стольких статистов")}
	playerFlag         = textFlag{name: "player", value: "TEXT", about: both("who plays them", "кто им играет")}
	aliasFlag          = listFlag{name: "alias", value: "TEXT", about: both("another name to call them by", "прозвище: ещё одно имя для команд")}
	dropAliasFlag      = listFlag{name: "drop-alias", value: "TEXT", about: both("an alias to take off", "прозвище, которое убрать")}
	edgeFlag           = listFlag{name: "edge", short: "eч", value: "EDGE", about: both("an Edge", "черта")}
	otherEdgesFlag     = numberFlag{name: "other-edges", about: both("how many more Edges they hold, unnamed", "сколько ещё черт, без названий")}
	rankFlag           = textFlag{name: "rank", value: "RANK", about: both("novice, seasoned, veteran, heroic or legendary", "новичок, закалённый, ветеран, герой или легенда")}
	paceFlag           = numberFlag{name: "pace", about: both("Pace, stated outright", "Шаг, готовым числом")}
	parryFlag          = numberFlag{name: "parry", about: both("Parry, stated outright", "Защита, готовым числом")}
	toughnessFlag      = numberFlag{name: "toughness", about: both("Toughness with Armor, stated outright", "Стойкость с бронёй, готовым числом")}
	armorFlag          = numberFlag{name: "armor", about: both("Armor", "Броня")}
	benniesFlag        = numberFlag{name: "bennies", about: both("Bennies at a session's start", "сколько фишек в начале сессии")}
	closedFlag         = listFlag{name: "closed", value: "SKILL", about: both("a skill that luck cannot stand in for", "закрытый навык: удача его не заменяет")}
	arcaneFlag         = textFlag{name: "arcane", value: "KIND", choices: []string{"magic", "miracles", "psionics", "weird-science", "super-powers", "none"}, about: both("the Arcane Background", "Мистический дар")}
	speaksFlag         = listFlag{name: "speaks", value: "LANGUAGE", about: both("a language, the native one first", "язык; родной — первым")}
	specializationFlag = listFlag{name: "specialization", value: "SKILL:TEXT", about: both("a specialization: driving:truck", "специализация: вождение:грузовик")}
	implantFlag        = listFlag{name: "implant", value: "TEXT=RATING", about: both("an implant; a rating of 0 takes it out", "имплант; рейтинг 0 удаляет его")}
	implantBonusFlag   = numberFlag{name: "implant-bonus", about: both("what Edges add to the limit on implants", "прибавка от черт к пределу имплантов")}
	biographyFlag      = listFlag{name: "biography", value: "TEXT", about: both("police-school, acting-school or any other past", "полицейское-училище, актёрская-школа или любое другое прошлое")}
	hindranceFlag      = listFlag{name: "hindrance", value: "HINDRANCE", about: both("a Hindrance", "изъян")}
	dropHindranceFlag  = listFlag{name: "drop-hindrance", value: "HINDRANCE", about: both("a Hindrance to take off", "изъян, который убрать")}
	sizeFlag           = numberFlag{name: "size", about: both("Size: it adds to Toughness", "Размер: прибавляется к Стойкости")}
	runningFlag        = textFlag{name: "running", value: "DIE", about: both("the running die, stated outright", "кубик бега, если он особый")}
	sheetBonusFlag     = listFlag{name: "bonus", value: "WHAT=±N", about: both("adds to a trait, parry, toughness, pace, damage or bennies; 0 takes it off", "прибавка к параметру, защите, стойкости, шагу, урону или фишкам; 0 убирает её")}
	xpFlag             = numberFlag{name: "xp", about: both("experience in all", "сколько всего опыта")}
	powerPointsFlag    = numberFlag{name: "power-points", about: both("Power Points when rested", "полный запас пунктов силы")}
	pcFlag             = switchFlag{name: "pc", about: both("a player's character", "персонаж игрока")}
	nameFlag           = textFlag{name: "name", value: "NEW", about: both("a new name", "новое имя")}
	dropEdgeFlag       = listFlag{name: "drop-edge", value: "EDGE", about: both("an Edge to take off", "черта, которую убрать")}
	reopenFlag         = listFlag{name: "reopen", value: "SKILL", about: both("a closed skill to open", "закрытый навык, который открыть")}
	woundsFlag         = numberFlag{name: "wounds", about: both("wounds now", "сколько сейчас ранений")}
	fatigueFlag        = numberFlag{name: "fatigue", about: both("levels of Fatigue now", "сколько сейчас уровней усталости")}
	shakenFlag         = switchFlag{name: "shaken", about: both("Shaken; --shaken=off ends it", "в шоке; --шок=нет снимает его")}
	outFlag            = switchFlag{name: "out", about: both("out of action; --out=off ends it", "вне игры; --вне-игры=нет возвращает")}
	deadFlag           = switchFlag{name: "dead", about: both("dead", "мёртв")}
)

// biographies are those that the rules name.
var biographies = []string{"police-school", "acting-school", "cadet-corps"}

var (
	roleOptions  = options(npcFlag, extraFlag)
	sheetOptions = options(
		roleOptions, groupFlag, playerFlag, aliasFlag, edgeFlag, otherEdgesFlag, hindranceFlag, sheetBonusFlag, sizeFlag, xpFlag,
		rankFlag, paceFlag, parryFlag, toughnessFlag, armorFlag,
		benniesFlag, runningFlag, closedFlag, arcaneFlag, powerPointsFlag,
		speaksFlag, specializationFlag, implantFlag, implantBonusFlag, biographyFlag,
	)
	editOptions      = options(pcFlag, nameFlag, dropAliasFlag, dropEdgeFlag, dropHindranceFlag, reopenFlag)
	conditionOptions = options(woundsFlag, fatigueFlag, shakenFlag, outFlag, deadFlag)
)

func (c *call) conditionChanges() referee.ConditionChanges {
	return referee.ConditionChanges{
		Wounds: c.maybeNumber(woundsFlag), Fatigue: c.maybeNumber(fatigueFlag),
		Shaken: c.maybeOn(shakenFlag), Out: c.maybeOn(outFlag), Dead: c.maybeOn(deadFlag),
	}
}

// role returns the role that the flags name, or nil. An Extra and a group are
// NPCs anyway, so --npc beside them is no contradiction.
func (c *call) role() *events.Role {
	for _, other := range []flag{npcFlag, extraFlag, groupFlag} {
		c.exclusive(pcFlag, other)
	}
	switch {
	case c.has(groupFlag):
		return new(events.RoleGroup)
	case c.on(extraFlag):
		return new(events.RoleExtra)
	case c.on(npcFlag):
		return new(events.RoleNPC)
	case c.on(pcFlag):
		return new(events.RolePlayer)
	}
	return nil
}

func (c *call) sheetChanges() referee.SheetChanges {
	k := referee.SheetChanges{
		NewName: c.maybeText(nameFlag), Player: c.maybeText(playerFlag), Role: c.role(), Members: c.maybeNumber(groupFlag),
		OtherEdges: c.maybeNumber(otherEdgesFlag), Pace: c.maybeNumber(paceFlag), Parry: c.maybeNumber(parryFlag),
		Toughness: c.maybeNumber(toughnessFlag), Armor: c.maybeNumber(armorFlag), Bennies: c.maybeNumber(benniesFlag),
		ImplantBonus: c.maybeNumber(implantBonusFlag), Edges: c.texts(edgeFlag), DropEdges: c.texts(dropEdgeFlag),
		Closed: parseTraits(c.texts(closedFlag)), Opened: parseTraits(c.texts(reopenFlag)), Languages: c.texts(speaksFlag),
		Aliases: c.texts(aliasFlag), DropAliases: c.texts(dropAliasFlag),
		Hindrances: c.texts(hindranceFlag), DropHindrances: c.texts(dropHindranceFlag), Bonuses: c.texts(sheetBonusFlag),
		Size: c.maybeNumber(sizeFlag), RunningDie: ifGiven(c, runningFlag, c.sides), XP: c.maybeNumber(xpFlag), PowerPoints: c.maybeNumber(powerPointsFlag),
		Rank: ifGiven(c, rankFlag, c.rank),
		Arcane: ifGiven(c, arcaneFlag, func(flag textFlag) powers.Background {
			return powers.Background(strings.TrimPrefix(c.choice(flag), "none"))
		}),
	}
	for _, arg := range c.args[1:] {
		k.Traits = append(k.Traits, c.toTrait(arg))
	}
	for _, text := range c.texts(specializationFlag) {
		skill, name := c.pair(text, ":", "SKILL:TEXT")
		k.Specializations = append(k.Specializations, events.Specialization{Skill: parseTraits([]string{skill})[0], Name: name})
	}
	for _, text := range c.texts(implantFlag) {
		name, rating := c.pair(text, "=", "TEXT=RATING")
		k.Implants = append(k.Implants, events.Implant{Name: name, Rating: c.toNumber(rating)})
	}
	k.Biography = parseBiography(c.texts(biographyFlag))
	return k
}

// parseBiography gives those that the rules name their stored form, and keeps any other.
func parseBiography(texts []string) []string {
	var list []string
	for _, text := range texts {
		list = append(list, cmp.Or(vocabulary.Values.Match(strings.Join(strings.Fields(text), "-"), biographies), text))
	}
	return list
}

func (c *call) rank(flag textFlag) traits.Rank {
	rank, ok := traits.ParseRank(c.text(flag))
	if !ok {
		c.fail(c.misuse("%s is not a Rank: novice, seasoned, veteran, heroic or legendary.",
			"%s — не ранг. Ранги: новичок, закалённый, ветеран, герой, легенда.", quoted(c.text(flag))))
	}
	return rank
}

// sides reads a plain die, or "none" as 0.
func (c *call) sides(flag textFlag) int {
	if vocabulary.Values.Match(c.text(flag), []string{"none"}) != "" {
		return 0
	}
	die, err := dice.ParseDie(c.text(flag))
	c.fail(err)
	return die.Sides
}

func parseTraits(list []string) []traits.Name {
	var parsed []traits.Name
	for _, text := range list {
		name, _ := traits.Parse(text)
		parsed = append(parsed, name)
	}
	return parsed
}

// pair splits text at its last mark. form is how it should have looked.
func (c *call) pair(text, mark, form string) (before, after string) {
	i := strings.LastIndex(text, mark)
	if i < 0 {
		c.fail(c.misuse(`%s is not of the form %s. A name with spaces goes in "quotes".`,
			`%s не похоже на %s. Имя с пробелами берут в "кавычки".`, quoted(text), placeholders(c.lang, form)))
		return text, "0"
	}
	return text[:i], text[i+len(mark):]
}

// toTrait reads TRAIT=DIE. The die "none" takes a skill off the sheet.
func (c *call) toTrait(arg string) events.Trait {
	typed, text := c.pair(arg, "=", "TRAIT=DIE")
	name, _ := traits.Parse(typed)
	// A figure such as Parry looks like a trait here, and its 6 like a d6.
	figure := vocabulary.Flags.Match(typed, []string{"pace", "parry", "toughness", "armor", "wounds", "bennies", "fatigue"})
	if _, bare := grammar.ParseNumber(text); figure == "toughness" && !bare {
		name = traits.Grit
	} else if figure != "" {
		c.fail(c.misuse("%s is a number, not a die: give it as %s.", "%s — число, а не кубик. Укажите так: %s.",
			quoted(typed), c.lang.Command("--"+figure, text)))
	}
	if vocabulary.Values.Match(text, []string{"none"}) != "" {
		return events.Trait{Name: name}
	}
	die, err := dice.ParseDie(text)
	c.fail(err)
	return events.Trait{Name: name, Die: die}
}
