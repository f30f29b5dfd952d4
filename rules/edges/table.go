package edges

import "github.com/fortuna/fortuna/rules/traits"

type row struct {
	edge    Edge
	russian string
	needs   Requirements
}

func table() []row {
	const (
		novice   = traits.Novice
		seasoned = traits.Seasoned
		veteran  = traits.Veteran
		heroic   = traits.Heroic
	)
	die := func(sides int, anyOf ...traits.Name) Minimum { return Minimum{AnyOf: anyOf, Sides: sides} }
	combat := func(rank traits.Rank, dice ...Minimum) Requirements {
		return Requirements{Rank: rank, Traits: dice, Combat: true}
	}
	after := func(rank traits.Rank, base Edge) Requirements {
		return Requirements{Rank: rank, Edge: base, Combat: true}
	}
	return []row{
		{Lucky, "Удачливый", Requirements{Rank: novice, Traits: []Minimum{die(6, traits.Luck)}}},
		{LuckyDevil, "Везунчик", Requirements{Rank: novice, Edge: Lucky, Held: 4}},
		{FortunesFavourite, "Любимчик фортуны",
			Requirements{Rank: novice, Edge: LuckyDevil, Held: 9, Traits: []Minimum{die(8, traits.Luck)}}},
		{ImprovisationIsAPlan, "Импровизация - это план", Requirements{Rank: novice, Edge: FortunesFavourite, Held: 11}},

		{Ace, "Ас", Requirements{Rank: novice}},
		{FleetFooted, "Быстроногий", Requirements{Rank: novice}},
		{"Quick", "Стремительный", Requirements{Rank: novice}},

		{"Block", "Блок", combat(seasoned, die(8, traits.Fighting))},
		{"Brawler", "Драчун", combat(novice, die(8, traits.Strength))},
		{"Bruiser", "Громила", after(seasoned, "Brawler")},
		{CombatReflexes, "Боевая закалка", combat(seasoned)},
		{"Counterattack", "Контратака", combat(seasoned, die(8, traits.Fighting))},
		{"Dodge", "Увёртливость", combat(seasoned, die(8, traits.Agility))},
		{Elan, "Воодушевление", combat(novice, die(8, traits.Spirit))},
		{"Extraction", "Разрыв дистанции", combat(novice, die(8, traits.Agility))},
		{"First Strike", "Упреждающий удар", combat(novice, die(8, traits.Agility))},
		{"Florentine", "Флорентиец", combat(novice, die(8, traits.Agility), die(8, traits.Fighting))},
		{"Frenzy", "Боевая ярость", combat(seasoned, die(10, traits.Fighting))},
		{"Giant Killer", "Убийца великанов", combat(veteran)},
		{"Hard to Kill", "Несгибаемый", combat(novice, die(8, traits.Spirit))},
		{"Harder to Kill", "Несгибаемый+", after(veteran, "Hard to Kill")},
		{"Improvisational Fighter", "Боец-импровизатор", combat(seasoned, die(6, traits.Smarts))},
		{"Killer Instinct", "Инстинкт убийцы", combat(heroic)},
		{"Level Headed", "Хладнокровный", combat(seasoned, die(8, traits.Smarts))},
		{"Marksman", "Меткий стрелок", combat(seasoned)},
		{"Martial Artist", "Мастер боевых искусств", combat(novice, die(6, traits.Fighting))},
		{NervesOfSteel, "Стальные нервы", combat(novice, die(8, traits.Vigor))},
		{"No Mercy", "Беспощадность", combat(seasoned)},
		{"Quick Draw", "Быстрое выхватывание", combat(novice, die(8, traits.Agility))},
		{"Rock and Roll", "Рок-н-ролл", combat(seasoned, die(8, traits.Shooting))},
		{"Steady Hands", "Твёрдая рука", combat(novice, die(8, traits.Agility))},
		{"Sweep", "Круговой удар", combat(novice, die(8, traits.Strength), die(8, traits.Fighting))},
		{"Trademark Weapon", "Именное оружие", combat(novice, die(10, traits.Fighting, traits.Shooting))},
		{"Two-Fisted", "С двух рук", combat(novice, die(8, traits.Agility))},

		{"Improved Block", "Блок+", after(veteran, "Block")},
		{"Improved Counterattack", "Контратака+", after(veteran, "Counterattack")},
		{"Improved Dodge", "Увёртливость+", after(veteran, "Dodge")},
		{"Improved Extraction", "Разрыв дистанции+", after(novice, "Extraction")},
		{"Improved First Strike", "Упреждающий удар+", after(heroic, "First Strike")},
		{"Improved Frenzy", "Боевая ярость+", after(veteran, "Frenzy")},
		{"Improved Level Headed", "Хладнокровный+", after(seasoned, "Level Headed")},
		{"Improved Martial Artist", "Мастер боевых искусств+", after(veteran, "Martial Artist")},
		{ImprovedNervesOfSteel, "Стальные нервы+", after(novice, NervesOfSteel)},
		{"Improved Sweep", "Круговой удар+", after(veteran, "Sweep")},
		{"Improved Trademark Weapon", "Именное оружие+", after(veteran, "Trademark Weapon")},
	}
}
