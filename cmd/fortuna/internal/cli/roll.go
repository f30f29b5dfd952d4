package cli

import "github.com/fortuna/fortuna/cmd/fortuna/internal/referee"

var (
	secretOption = option{name: "secret", about: both("keep it from the players", "скрыть от игроков")}
	targetOption = option{name: "tn", value: "N", about: both("the target number", "сложность проверки")}
)

func rollCommands() []*command {
	return []*command{{
		name: "roll", args: "[NAME] TRAIT|DICE... [±N]...", play: true,
		about: both("roll a trait or any dice", "бросить параметр или любые кубики"),
		examples: examples(both("roll Vera shooting -2", "бросок Вера стрельба -2"), both("roll Vera notice =7", "бросок Вера внимание =7"),
			both("roll Vera agility --tn 6 --dice 6,3,5", "бросок Вера ловкость --сложность 6 --кубики 6,3,5"),
			both("roll 2d6+1", "бросок 2к6+1"), both("roll s8 --secret", "бросок с8 --тайно")),
		flags: options([]option{
			targetOption, secretOption, unskilledOption, usingOption,
			{name: "damage", about: both("it is damage: every die aces", "это урон: все кубики взрываются")},
		}, throwOptions),
		decide: func(c *call) referee.Command { return c.roll() },
	}, {
		name: "draw", args: "[NAME]", play: true, flags: options(dealOptions, []option{autoOption}),
		decide:   func(c *call) referee.Command { return referee.Draw{Name: c.arg(0)} },
		about:    both("draw an action card", "вытянуть карту действия"),
		examples: examples(both("draw Vera", "карта Вера"), both("draw Vera --cards QH", "карта Вера --карты Дч")),
	}, {
		name: "shuffle", play: true, decide: func(*call) referee.Command { return referee.Shuffle{} },
		about:    both("shuffle the deck", "перетасовать колоду"),
		examples: examples(both("shuffle", "перетасовать")),
	}}
}

func (c *call) roll() referee.Roll {
	return referee.Roll{
		Words: c.args, Bonus: c.bonus, Target: c.maybeNumber("tn"), Using: c.text("using"),
		Secret: c.on("secret"), Damage: c.on("damage"), Unskilled: c.on("unskilled"),
	}
}
