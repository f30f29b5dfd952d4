package cli

import (
	"slices"
	"strings"
	"sync"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/grammar"
)

// table is built on first use, since some commands run others.
var table struct {
	once     sync.Once
	families []family
	commands []*command
	syntax   grammar.Table
}

func families() []family {
	table.once.Do(func() {
		table.families = []family{
			{both("Campaigns", "Кампании"), slices.Concat(
				[]*command{demoCommand()},
				campaignCommands(),
				keepingCommands(),
			)},
			{both("Characters", "Персонажи"), slices.Concat(characterCommands(), vehicleCommands(), weaponCommands())},
			{both("Sessions", "Сессии"), sessionCommands()},
			{both("Dice, cards and Bennies", "Кубики, карты и фишки"), slices.Concat(rollCommands(), stepCommands(), bennyCommands())},
			{both("Luck", "Удача"), luckCommands()},
			{both("Chases", "Погони"), chaseCommands()},
			{both("Fights", "Бои"), fightCommands()},
			{both("Harm and powers", "Урон и силы"), slices.Concat(attackCommands(), armsCommands(), powerCommands())},
			{both("History", "История"), slices.Concat(
				historyCommands(),
				storyCommands(),
				amendCommands(),
			)},
			{both("Disputes and odds", "Споры и шансы"), []*command{
				auditCommand(), correctCommand(), receiptCommand(), verifyCommand(), statsCommand(), oddsCommand(),
			}},
			{both("Files", "Файлы"), []*command{
				exportCommand(),
				importCommand(),
				repairCommand(),
			}},
			{both("Ways to play", "Как играть"), []*command{
				playCommand(),
				runCommand(),
				serveCommand(),
				languageCommand(),
				completionCommand(),
				manualCommand(),
				helpCommand(),
			}},
		}
		table.families = slices.DeleteFunc(table.families, func(f family) bool { return len(f.commands) == 0 })
		for _, f := range table.families {
			table.commands = append(table.commands, f.commands...)
		}
		table.syntax = grammar.Table{Global: globalOptions, Write: writeOptions}
		for _, cmd := range table.commands {
			cmd.form = &grammar.Command{
				Name: cmd.name, Args: cmd.args, NameKind: cmd.nameKind, Flags: cmd.flags, Writes: cmd.decide != nil, Secret: cmd.secret,
			}
			table.syntax.Commands = append(table.syntax.Commands, cmd.form)
		}
	})
	return table.families
}

func commands() []*command {
	families()
	return table.commands
}

func syntax() *grammar.Table {
	families()
	return &table.syntax
}

// commandOf returns the row of a line's command, or nil if it has none.
func commandOf(l grammar.Line) *command {
	if i := slices.Index(syntax().Commands, l.Command); i >= 0 {
		return table.commands[i]
	}
	return nil
}

// subcommands returns the commands that begin with a word, its own command too.
func subcommands(word string) []*command {
	var list []*command
	for _, cmd := range commands() {
		if first, _, _ := strings.Cut(cmd.name, " "); first == word {
			list = append(list, cmd)
		}
	}
	return list
}
