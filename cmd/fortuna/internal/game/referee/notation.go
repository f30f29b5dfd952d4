package referee

import (
	"hash/maphash"
	"sync/atomic"

	"github.com/fortuna/fortuna/rules/dice"
)

// written is dice notation, and how it is to be read.
type written struct {
	text     string
	damage   bool
	strength dice.Die
}

type reading struct {
	of   written
	expr dice.Expr
	err  error
}

// readings remembers the latest, since a campaign rolls the same few dice again and again.
var (
	readings     [1024]atomic.Pointer[reading]
	readingsSeed = maphash.MakeSeed()
)

func (n written) read() (dice.Expr, error) {
	slot := &readings[maphash.Comparable(readingsSeed, n)%uint64(len(readings))]
	r := slot.Load()
	if r == nil || r.of != n {
		if r = (&reading{of: n}); n.damage {
			r.expr, r.err = dice.ParseDamage(n.text, n.strength)
		} else {
			r.expr, r.err = dice.Parse(n.text)
		}
		slot.Store(r)
	}
	return r.expr, r.err
}

// parse is [dice.Parse].
func parse(text string) (dice.Expr, error) { return written{text: text}.read() }

// mustParse reads notation that the referee wrote itself.
func mustParse(text string) dice.Expr {
	expr, err := parse(text)
	if err != nil {
		panic(err)
	}
	return expr
}
