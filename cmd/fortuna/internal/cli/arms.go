package cli

import "github.com/fortuna/fortuna/cmd/fortuna/internal/game/referee"

var (
	fullFlag       = switchFlag{name: "full", about: both("full defense: Fighting +2 stands for Parry, if it is higher", "глухая оборона: Драка +2 заменяет Защиту, если выйдет больше")}
	noSuppliesFlag = switchFlag{name: "no-supplies", about: both("without medical supplies: −2", "без медикаментов: −2")}
)

func armsCommands() []*command {
	return []*command{{
		name: "defend", spare: rolledFlag, args: "NAME [±N]...", play: true, flags: options(fullFlag, throwOptions),
		about:    both("defend: Parry +2 until their next turn", "защищаться: Защита +2 до следующего хода"),
		examples: examples(both("defend Vera", "защищаться Вера"), both("defend Vera --full 7", "защищаться Вера --глухая 7")),
		decide: func(c *call) referee.Command {
			return referee.Defend{Name: c.arg(0), Full: c.on(fullFlag), Bonus: c.bonus}
		},
	}, {
		name: "treat", spare: rolledFlag, args: "NAME TARGET [±N]...", play: true, flags: options(noSuppliesFlag, throwOptions),
		about:    both("roll Healing: a success heals a wound, and a raise two", "проверка Лечения: успех снимает одно ранение, подъём — два"),
		examples: examples(both("treat Oleg Vera", "перевязать Олег Вера")),
		decide: func(c *call) referee.Command {
			return referee.Treat{Healer: c.arg(0), Patient: c.arg(1), Bonus: c.bonus, NoSupplies: c.on(noSuppliesFlag)}
		},
	}}
}
