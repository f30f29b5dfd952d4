// Package dice reads dice notation, rolls it with faces that the caller
// supplies, and works out exact chances. It holds no randomness of its own.
//
// The notation, in any letter case and with optional spaces:
//
//	2d6+1        plain dice; also 2к6, 2д6 and 2w6
//	2d6!         acing dice; also 2d6!!, 2d6x, 2d6x= and 2d6e6
//	s8           a trait die and a Wild Die, both acing; also sw8 and с8
//	s8w10        the same with a d10 for the Wild Die
//	2s8          two results; the Wild Die replaces the lowest if it is higher
//	e6, 4e6      Extras: one acing die a result
//	3xs8         three whole rolls
//	s8t6, t6:s8  a target number, from 1
//	4d6k3        the highest three dice
//	{d8!,d6!}kh  the highest of a list; also kh2, and round brackets
//	+ - * ( )    arithmetic
package dice

import (
	"strconv"
	"strings"
)

// Expr is a roll that has been read and found within the limits.
// The zero Expr has no dice and totals 0.
type Expr struct {
	body    sum
	repeats int // whole rolls after the first
	target  int // 0 unless the notation gave one
}

// sum is a level of arithmetic, with inner sums opened and numbers added up.
type sum struct {
	terms    []term
	constant int64
}

type kind uint8

const (
	pool    kind = iota // count dice, of which the highest keep add up
	trait               // count trait dice and one Wild Die
	extras              // count acing dice, one a result
	product             // parts multiplied
	highest             // parts, of which the highest keep add up
)

type term struct {
	kind     kind
	negative bool
	aces     bool
	count    int
	sides    int
	wild     int
	keep     int
	parts    []sum
}

const (
	usualTarget = 4
	usualWild   = 6
	raiseStep   = 4
)

// Raises returns how many full fours total is above target: 0 on a failure.
func Raises(total, target int) int {
	if total < target {
		return 0
	}
	return (total - target) / raiseStep
}

// Target returns the target number that the notation gave. Failing that, it is
// 4 for an s or e form with nothing but numbers added, and there is none for
// any other expression.
func (e Expr) Target() (tn int, ok bool) {
	if e.target != 0 {
		return e.target, true
	}
	if ts := e.body.terms; len(ts) == 1 && !ts[0].negative && (ts[0].kind == trait || ts[0].kind == extras) {
		return usualTarget, true
	}
	return 0, false
}

// Modifier returns the constant that is added to each result: 5 in "2d6+5+d8"
// and 2 in "3x(s8+2)", but 0 in "2*(d6+1)".
func (e Expr) Modifier() int { return int(e.body.constant) }

// Bare returns e without its modifier.
func (e Expr) Bare() Expr {
	e.body.constant = 0
	return e
}

// Results returns the number of totals that a roll gives.
func (e Expr) Results() int { return (e.repeats + 1) * e.body.results() }

// CanFumble reports whether e holds an s form, and so can fail critically.
func (e Expr) CanFumble() bool {
	found := false
	e.body.walk(func(t term) { found = found || t.kind == trait })
	return found
}

func (s sum) walk(visit func(term)) {
	for _, t := range s.terms {
		visit(t)
		for _, part := range t.parts {
			part.walk(visit)
		}
	}
}

func (s sum) results() int {
	n := 1
	s.walk(func(t term) { n = max(n, t.results()) })
	return n
}

// results counts the term's own results, not those of its parts.
func (t term) results() int {
	if t.kind == trait || t.kind == extras {
		return t.count
	}
	return 1
}

// String returns the canonical notation, in ASCII and without the target, such
// as "s8w10+2" or "2d6!+1". [Parse] reads it back. A plain number of damage is
// written in brackets: "(5)".
func (e Expr) String() string {
	switch {
	case len(e.body.terms) == 0:
		return "(" + e.body.String() + ")"
	case e.repeats > 0:
		return strconv.Itoa(e.repeats+1) + "x" + e.body.String()
	}
	return e.body.String()
}

func (s sum) String() string { return string(s.write(make([]byte, 0, 32))) }

func (s sum) write(text []byte) []byte {
	if len(s.terms) == 0 {
		return strconv.AppendInt(text, s.constant, 10)
	}
	for i, t := range s.terms {
		if t.negative {
			text = append(text, '-')
		} else if i > 0 {
			text = append(text, '+')
		}
		text = t.write(text)
	}
	return append(text, signed(s.constant)...)
}

// write leaves the sign to the sum.
func (t term) write(text []byte) []byte {
	switch t.kind {
	case product:
		return append(text, join(t.parts, "*", sum.factor)...)
	case highest:
		return append(text, "{"+join(t.parts, ",", sum.String)+"}kh"+strconv.Itoa(t.keep)...)
	}
	number := func(letter string, n int) { text = append(append(text, letter...), strconv.Itoa(n)...) }
	if t.count > 1 {
		number("", t.count)
	}
	switch t.kind {
	case trait:
		if number("s", t.sides); t.wild != usualWild {
			number("w", t.wild)
		}
	case extras:
		number("e", t.sides)
	default:
		if number("d", t.sides); t.aces {
			text = append(text, '!')
		}
		if t.keep < t.count {
			number("k", t.keep)
		}
	}
	return text
}

// factor writes s as a part of a product, in brackets if it needs them.
func (s sum) factor() string {
	number := len(s.terms) == 0 && s.constant >= 0
	single := len(s.terms) == 1 && s.constant == 0 && !s.terms[0].negative && s.terms[0].kind != product
	if number || single {
		return s.String()
	}
	return "(" + s.String() + ")"
}

func join(parts []sum, between string, write func(sum) string) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = write(part)
	}
	return strings.Join(texts, between)
}

// signed writes "+2" or "-2", and nothing for 0.
func signed(n int64) string {
	switch {
	case n > 0:
		return "+" + strconv.FormatInt(n, 10)
	case n < 0:
		return strconv.FormatInt(n, 10)
	}
	return ""
}
