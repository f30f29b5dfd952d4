package edges

import "github.com/fortuna/fortuna/rules/traits"

const (
	novice    = traits.Novice
	seasoned  = traits.Seasoned
	veteran   = traits.Veteran
	heroic    = traits.Heroic
	legendary = traits.Legendary

	agility, smarts, spirit, strength, vigor = traits.Agility, traits.Smarts, traits.Spirit, traits.Strength, traits.Vigor
	fighting, shooting, throwing             = traits.Fighting, traits.Shooting, traits.Throwing
)

// basicEdges are known, and their requirements bind, with or without the core
// rules. The list is closed: a new Edge goes in coreEdges.
func basicEdges() []row {
	return []row{
		{"Lucky", "Удачливый", from(novice, die(6, traits.Luck)), gives(LuckRoll, 2).basic()},
		{"Lucky Devil", "Везунчик", from(novice).after(Lucky).holding(4), gives(LuckRoll, 1).basic()},
		{"Fortune's Favourite", "Любимчик фортуны", from(novice, die(8, traits.Luck)).after(LuckyDevil).holding(9), gives(LuckRoll, 1).basic()},
		{"Improvisation Is a Plan", "Импровизация - это план", from(novice).after(FortunesFavourite).holding(11), gives(HouseLuck, 1).basic()},

		{"Ace", "Ас", from(novice).inCore(die(8, agility)), plus(2, traits.Boating, traits.Driving, traits.Piloting).basic().and(gives(SoakVehicle, 1))},
		{"Fleet-Footed", "Быстроногий", from(novice).inCore(die(6, agility)), plus(2, traits.Pace).and(gives(RunningDie, 10)).basic()},
		{"Quick", "Стремительный", from(novice), gives(Redraw, 5).basic()},

		{"Block", "Блок", from(seasoned, die(8, fighting)).combat(), plus(1, traits.Parry)},
		{"Brawler", "Драчун", from(novice, die(8, strength)).combat(), plus(2, traits.Damage).when(Unarmed)},
		{"Bruiser", "Громила", from(seasoned).after("Brawler").combat(), gives(RaiseDie, 8).when(Unarmed)},
		{"Combat Reflexes", "Боевая закалка", from(seasoned).combat(), gives(Unshake, 2).basic()},
		{"Counterattack", "Контратака", from(seasoned, die(8, fighting)).combat(), gives(Counterattack, 0)},
		{"Dodge", "Увёртливость", from(seasoned, die(8, agility)).combat(), gives(Attacked, -1).when(Ranged)},
		{"Elan", "Воодушевление", from(novice, die(8, spirit)).combat(), gives(Reroll, 2).basic()},
		{"Extraction", "Разрыв дистанции", from(novice, die(8, agility)).combat(), nil},
		{"First Strike", "Упреждающий удар", from(novice, die(8, agility)).combat(), nil},
		{"Florentine", "Флорентиец", from(novice, die(8, agility), die(8, fighting)).combat(), gives(GangUp, 1)},
		{"Frenzy", "Боевая ярость", from(seasoned, die(10, fighting)).combat(), gives(Frenzy, 0)},
		{"Giant Killer", "Убийца великанов", from(veteran).combat(), gives(DamageDie, 6).when(Giant)},
		{"Hard to Kill", "Несгибаемый", from(novice, die(8, spirit)).combat().wildCard(), gives(Wounds, 3).when(Incapacitation)},
		{"Harder to Kill", "Несгибаемый+", from(veteran).after("Hard to Kill").combat(), gives(CheatDeath, 1)},
		{"Improvisational Fighter", "Боец-импровизатор", from(seasoned, die(6, smarts)).combat(), nil},
		{"Killer Instinct", "Инстинкт убийцы", from(heroic).combat(), gives(WinsTies, 1)},
		{"Level Headed", "Хладнокровный", from(seasoned, die(8, smarts)).combat(), gives(Cards, 1).basic()},
		{"Marksman", "Меткий стрелок", from(seasoned).combat(), gives(Aim, 2).when(Ranged | Still)},
		{"Martial Artist", "Мастер боевых искусств", from(novice, die(6, fighting)).combat(), gives(DamageDie, 4).when(Unarmed)},
		{"Nerves of Steel", "Стальные нервы", from(novice, die(8, vigor)).combat().wildCard(), gives(Wounds, 1).basic()},
		{"No Mercy", "Беспощадность", from(seasoned).combat(), gives(RerollDamage, 1)},
		{"Quick Draw", "Быстрое выхватывание", from(novice, die(8, agility)).combat(), nil},
		{"Rock and Roll", "Рок-н-ролл", from(seasoned, die(8, shooting)).combat(), gives(AutomaticFire, 2).when(Still)},
		{"Steady Hands", "Твёрдая рука", from(novice, die(8, agility)).combat(), gives(Running, 1)},
		{"Sweep", "Круговой удар", from(novice, die(8, strength), die(8, fighting)).combat(), gives(Sweep, 0)},
		{"Trademark Weapon", "Именное оружие", from(novice, die(10, fighting, shooting)).combat(), gives(Attack, 1).when(Trademark)},
		{"Two-Fisted", "С двух рук", from(novice, die(8, agility)).combat(), gives(TwoWeapons, 2)},

		{"Improved Block", "Блок+", from(veteran).improves("Block").combat(), plus(2, traits.Parry)},
		{"Improved Counterattack", "Контратака+", from(veteran).improves("Counterattack").combat(), gives(Counterattack, 2)},
		{"Improved Dodge", "Увёртливость+", from(veteran).improves("Dodge").combat(), gives(Attacked, -2).when(Ranged)},
		{"Improved Extraction", "Разрыв дистанции+", from(novice).improves("Extraction").combat(), nil},
		{"Improved First Strike", "Упреждающий удар+", from(heroic).improves("First Strike").combat(), nil},
		{"Improved Frenzy", "Боевая ярость+", from(veteran).improves("Frenzy").combat(), gives(Frenzy, 2)},
		{"Improved Level Headed", "Хладнокровный+", from(seasoned).improves("Level Headed").combat(), gives(Cards, 2).basic()},
		{"Improved Martial Artist", "Мастер боевых искусств+", from(veteran).improves("Martial Artist").combat().inCore(die(10, fighting)),
			gives(DamageDie, 6).when(Unarmed)},
		{"Improved Nerves of Steel", "Стальные нервы+", from(novice).improves(NervesOfSteel).combat(), gives(Wounds, 2).basic()},
		{"Improved Sweep", "Круговой удар+", from(veteran).improves("Sweep").combat(), gives(Sweep, 2)},
		{"Improved Trademark Weapon", "Именное оружие+", from(veteran).improves("Trademark Weapon").combat(), gives(Attack, 2).when(Trademark)},
	}
}

// coreEdges count only under the core rules. One with no effects is the GM's to apply.
func coreEdges() []row {
	return []row{
		{"Alertness", "Бдительность", from(novice), plus(2, "notice")},
		{"Ambidextrous", "Амбидекстр", from(novice, die(8, agility)), gives(OffHand, 2)},
		{"Attractive", "Привлекательность", from(novice, die(6, vigor)), charisma(2)},
		{"Very Attractive", "Привлекательность+", from(novice).improves("Attractive"), charisma(4)},
		{"Brave", "Смелость", from(novice, die(6, spirit)), gives(AnyRoll, 2).when(Named)},
		{"Brawny", "Бугай", from(novice, die(6, strength), die(6, vigor)), plus(1, traits.Toughness)},
		{"Fast Healer", "Как на собаке", from(novice, die(8, vigor)), gives(NaturalHealing, 2)},
		{"Luck", "Везение", from(novice), plus(1, traits.Bennies)},
		{"Great Luck", "Везение+", from(novice).improves("Luck"), plus(2, traits.Bennies)},
		{"Noble", "Аристократ", from(novice), charisma(2)},

		{"Acrobat", "Акробат", from(novice, die(8, agility), die(6, strength)), plus(2, agility).when(Named).and(plus(1, traits.Parry))},
		{"Assassin", "Убийца", from(novice), plus(2, traits.Damage).when(Unaware)},
		{"Champion", "Поборник", from(novice), plus(2, traits.Damage).when(Named)},
		{"Investigator", "Сыщик", from(novice, die(8, smarts), die(8, "investigation"), die(8, "streetwise")), plus(2, "investigation", "streetwise")},
		{"Jack-of-all-Trades", "Мастер на все руки", from(novice, die(10, smarts)), gives(Unskilled, 2).when(SmartsSkill)},
		{"Mr. Fix It", "Золотые руки", from(novice), plus(2, traits.Repair)},
		{"Scholar", "Учёный", from(novice), gives(AnyRoll, 2).when(Named)},
		{"Thief", "Вор", from(novice), plus(2, "stealth").when(Named).and(plus(2, "climbing", "lockpicking"))},
		{"Woodsman", "Егерь", from(novice, die(6, spirit), die(8, "survival"), die(8, "tracking")), plus(2, "stealth", "survival", "tracking").when(Named)},

		{"Charismatic", "Обаяние", from(novice), charisma(2)},
		{"Healer", "Целитель", from(novice, die(8, spirit)), plus(2, traits.Healing)},
		{"Strong Willed", "Железная воля", from(novice, die(6, "intimidation")), plus(2, "taunt", "intimidation").and(gives(ResistWill, 2))},

		{"Dead Shot", "Смертельный выстрел", from(seasoned, die(10, shooting, throwing)).wildCard(), gives(DoubleDamage, 1).when(Ranged | Joker)},
		{"Mighty Blow", "Могучий удар", from(seasoned, die(10, fighting)).wildCard(), gives(DoubleDamage, 1).when(Melee | Joker)},
		{"Tough as Nails", "Крепкий орешек", from(legendary), plus(1, traits.Toughness)},
		{"Improved Tough as Nails", "Крепкий орешек+", from(legendary).improves("Tough as Nails"), plus(2, traits.Toughness)},
		{"Weapon Master", "Мастер клинка", from(legendary, die(12, fighting)), plus(1, traits.Parry)},
		{"Master of Arms", "Мастер клинка+", from(legendary).improves("Weapon Master"), plus(2, traits.Parry)},

		{"Berserk", "Берсерк", from(novice), nil},
		{"Command", "Командный голос", from(novice), nil},
		{"Fervor", "Боевой пыл", from(veteran).after("Command"), nil},
		{"Hold the Line", "Держать строй", from(seasoned).after("Command"), nil},
		{"Inspire", "Вдохновитель", from(seasoned).after("Command"), nil},
		{"Natural Leader", "Прирождённый лидер", from(novice).after("Command"), nil},
	}
}

// edgeSpellings are other keys for the rows' names.
var edgeSpellings = map[string]string{
	"fortunes favorite": "Fortune's Favourite", "любимица фортуны": "Fortune's Favourite",
	"удачливая": "Lucky", "везунья": "Lucky Devil", "быстроногая": "Fleet-Footed",
	"стремительная": "Quick", "хладнокровная": "Level Headed",
	"mr fix it": "Mr. Fix It", "mr fixit": "Mr. Fix It", "hold the line!": "Hold the Line",
}

// hindrances count only under the core rules.
func hindrances() []row {
	return []row{
		{name: "All Thumbs", russian: "Неумеха", effects: plus(-2, traits.Repair)},
		{name: "Bad Luck", russian: "Невезение", effects: plus(-1, traits.Bennies)},
		{name: "Clueless", russian: "Невежда", effects: plus(-2, traits.CommonKnowledge)},
		{name: "Elderly", russian: "Старость", effects: plus(-1, traits.Pace)},
		{name: "Habit", russian: "Дурная привычка", effects: charisma(-1)},
		{name: "Lame", russian: "Хромота", effects: plus(-2, traits.Pace).and(gives(RunningDie, 4))},
		{name: "Mean", russian: "Дурной характер", effects: charisma(-2)},
		{name: "Obese", russian: "Полнота", effects: plus(1, traits.Toughness).and(plus(-1, traits.Pace)).and(gives(RunningDie, 4))},
		{name: "One Leg", russian: "Одноногий", effects: gives(MaxPace, 2).and(gives(RunningDie, 0))},
		{name: "Outsider", russian: "Чужак", effects: charisma(-2)},
		{name: "Small", russian: "Коротышка", effects: plus(-1, traits.Toughness)},
		{name: "Ugly", russian: "Уродство", effects: charisma(-2)},
		{name: "Young", russian: "Юность", effects: plus(1, traits.Bennies)},
	}
}
