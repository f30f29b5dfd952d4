package cli

import "github.com/fortuna/fortuna/cmd/fortuna/internal/game/referee"

var (
	withoutFlag = listFlag{name: "without", value: "NAME", about: both("someone who is absent", "кого сегодня нет")}
	combatFlag  = switchFlag{name: "combat", about: both("a fight, counted in rounds", "бой, со счётом раундов")}
)

func sessionCommands() []*command {
	return []*command{{
		name: "session start", args: "[NAME]...",
		flags: options(withoutFlag, remindFlag),
		decide: func(c *call) referee.Command {
			return referee.StartSession{Names: c.ownArgs(), Without: append(c.texts(withoutFlag), c.argsAfter(withoutFlag)...)}
		},
		about:    both("start a session, with those named or with everyone", "начать сессию: со всеми или с теми, кто пришёл"),
		examples: examples(both("session start", "сессия начать"), both("session start --without Nina Oleg", "сессия начать --без Нина Олег")),
	}, {
		name: "session join", args: "NAME...", decide: func(c *call) referee.Command { return referee.JoinSession{Names: c.args} },
		about:    both("mark a latecomer as present", "отметить опоздавшего"),
		examples: examples(both("session join Nina", "сессия войти Нина")),
	}, {
		name: "session leave", args: "NAME...", decide: func(c *call) referee.Command { return referee.LeaveSession{Names: c.args} },
		about:    both("mark someone as gone", "отметить ушедшего"),
		examples: examples(both("session leave Nina", "сессия выйти Нина")),
	}, {
		name: "session phrase", args: "TEXT...", decide: func(c *call) referee.Command { return referee.GivePhrase{Text: c.rest(0)} },
		about:    both("take the players' phrase, and roll fair dice from here on", "принять фразу игроков и дальше бросать честные кубики"),
		examples: examples(both(`session phrase "purple elephant"`, `сессия фраза "лиловый слон"`)),
	}, {
		name: "session end", decide: func(*call) referee.Command { return referee.EndSession{} },
		about:    both("end the session, and print its receipt", "завершить сессию и выдать квитанцию"),
		examples: examples(both("session end", "сессия завершить")),
	}, {
		name: "session list", flags: readOptions, run: runSessionList,
		about:    both("list the sessions", "показать список сессий"),
		examples: examples(both("session list", "сессия список")),
	}, {
		name: "scene", args: "[TITLE]...", play: true,
		flags:    options(combatFlag),
		decide:   func(c *call) referee.Command { return referee.Scene{Title: c.rest(0), Combat: c.on(combatFlag)} },
		about:    both("start a scene", "начать сцену"),
		examples: examples(both("scene Ambush --combat", "сцена Засада --бой")),
	}, {
		name: "round", play: true, decide: func(*call) referee.Command { return referee.Round{} },
		about:    both("start a combat scene's next round", "начать следующий раунд боя"),
		examples: examples(both("round", "раунд")),
	}, {
		name: "days", args: "N [NAME]...",
		decide:   func(c *call) referee.Command { return referee.Days{Count: c.numberArg(0, 0), Names: c.args[1:]} },
		about:    both("pass game days, which restore luck", "отсчитать игровые дни: они восстанавливают удачу"),
		examples: examples(both("days 7", "дни 7"), both("days 30 Vera", "дни 30 Вера")),
	}, {
		name: "hours", args: "N [NAME]...",
		about:    both("pass hours: Power Points return, and the knocked out wake", "пропустить часы: возвращаются пункты силы, оглушённые приходят в себя"),
		examples: examples(both("hours 8", "часы 8")),
		decide:   func(c *call) referee.Command { return referee.Hours{Count: c.toNumber(c.arg(0)), Names: c.args[1:]} },
	}, {
		name: "note", args: "TEXT...", flags: options(secretFlag),
		decide:   func(c *call) referee.Command { return referee.Note{Text: c.rest(0), Secret: c.on(secretFlag)} },
		about:    both("write a note in the log", "записать заметку"),
		examples: examples(both(`note "The mayor is lying" --secret`, `заметка "Мэр лжёт" --тайно`)),
	}}
}
