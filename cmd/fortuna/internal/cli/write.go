package cli

import (
	"cmp"
	"context"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/campaign"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/referee"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/sight"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/grammar"
)

var (
	whyFlag       = textFlag{name: "why", short: "wп", value: "TEXT", secret: true, about: both("the reason; players see it, except with luck adjust, correct and --secret", "причина; игроки её видят, кроме команд «удача поправка», «исправить» и флага --тайно")}
	anywayFlag    = switchFlag{name: "anyway", about: both("overrule a game rule, on the record", "отступить от правила, с записью в журнал")}
	diceFlag      = textFlag{name: "dice", short: "dк", value: "FACES", about: both("every face thrown at the table: 8,3,5", "все выпавшие значения: 8,3,5")}
	rolledFlag    = textFlag{name: "rolled", short: "rв", value: "N", about: both("the result before modifiers; or just 11 at the end", "результат без модификаторов; можно просто 11 в конце")}
	totalFlag     = textFlag{name: "total", short: "tи", value: "N", about: both("the total, with all modifiers in it", "итог со всеми модификаторами")}
	criticalFlag  = switchFlag{name: "critical", about: both("that total is a critical failure", "этот итог — критический провал")}
	autoFlag      = switchFlag{name: "auto", short: "aа", about: both("let Fortuna roll or draw", "пусть бросает или тянет программа")}
	cardsFlag     = textFlag{name: "cards", short: "kр", value: "CARDS", about: both("the cards dealt at the table: 9H,JC", "карты, сданные за столом: 9ч,Вт")}
	keepFlag      = textFlag{name: "keep", value: "CARD", about: both("the card to keep, if not the highest", "какую карту оставить, если не старшую")}
	usingFlag     = textFlag{name: "using", value: "TEXT", about: both("the specialization that it falls under", "к какой специализации это относится")}
	unskilledFlag = switchFlag{name: "unskilled", about: both("it is a skill that they lack, not a typo", "это навык, которого нет на листе, а не опечатка")}
)

var (
	reasonOptions = options(whyFlag, anywayFlag)
	writeOptions  = options(reasonOptions, mendOptions)
	throwOptions  = options(diceFlag, rolledFlag, totalFlag, criticalFlag, autoFlag)
	dealOptions   = options(cardsFlag, keepFlag)
)

func (c *call) throw() referee.Throw {
	return referee.Throw{
		Faces: c.numbers(diceFlag, "+"), Naturals: c.naturals(), Totals: c.numbers(totalFlag, ""),
		Critical: c.on(criticalFlag), Auto: c.on(autoFlag),
	}
}

func (c *call) naturals() []int {
	var list []int
	for _, item := range c.items(rolledFlag, "") {
		list = append(list, c.toNumber(grammar.SumAces(item)))
	}
	return list
}

func (c *call) request(command referee.Command) referee.Request {
	request := referee.Request{Command: command, Throw: c.throw(), Why: c.text(whyFlag), Anyway: c.on(anywayFlag)}
	for _, item := range c.items(cardsFlag, "") {
		request.Deal.Cards = append(request.Deal.Cards, c.toCard(item))
	}
	if c.has(keepFlag) {
		request.Deal.Keep = c.toCard(c.text(keepFlag))
	}
	return request
}

// write records a command as one entry, and prints it.
func (c *call) write(command referee.Command) error {
	request := c.request(c.mending(command))
	book, err := c.openToWrite()
	if err != nil {
		return err
	}
	if _, starts := command.(referee.StartSession); starts {
		c.noticeLongerBackup()
	}
	m, err := book.Do(c.ctx, c.writer(), request)
	if c.noteRecorded(m); err != nil {
		return c.resultForName(err)
	}
	defer c.backUpAfter(m)
	if c.on(dryRunFlag) {
		return c.announceDryRun(m)
	}
	defer c.adviseOnUndo(m, command)
	return c.announce(m)
}

func (c *call) writer() campaign.Writer {
	return campaign.Writer{Viewer: c.viewer(), Supplies: c.Supplies, Guard: c.guard}
}

// noteRecorded counts a write's entry, if it made one that will last.
func (c *call) noteRecorded(m sight.Moment) {
	if m.Entry.Number == 0 || c.dryRun != nil || c.on(dryRunFlag) {
		return
	}
	// The entry is in, so an interruption must not keep it from being told.
	c.ctx = context.WithoutCancel(c.ctx)
	c.recorded.first, c.recorded.last = cmp.Or(c.recorded.first, m.Entry.Number), m.Entry.Number
	c.recorded.count++
}
