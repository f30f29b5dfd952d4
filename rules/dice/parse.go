package dice

import "strings"

// Parse reads the notation that the package comment lists. It refuses a number
// with no dice, unless it is written as [Expr.String] writes it. It fails with
// an [*Error].
func Parse(notation string) (Expr, error) {
	p := parser{scanner: newScanner(notation)}
	return p.whole()
}

// ParseDamage reads damage: one sum in which every die aces, or a plain number.
// The words "str", "strength" and "сила" stand for strength with its bonus, and
// are refused if that is the zero Die. It fails with an [*Error].
func ParseDamage(notation string, strength Die) (Expr, error) {
	p := parser{scanner: newScanner(notation), damage: true, strength: strength}
	return p.whole()
}

// parser reads this grammar:
//
//	whole   = [target ":"] [number "x"] sum
//	sum     = product {signs product}
//	product = [signs] operand [target] {"*" [signs] operand [target]}
//	operand = number | dice | "(" sum ")" | "{" sum {"," sum} "}" keep
type parser struct {
	*scanner
	damage   bool
	strength Die
	expr     Expr
	depth    int
	dice     int
	several  bool // a term with separate results has been read
}

func (p *parser) whole() (Expr, error) {
	if p.atEnd() {
		p.fail(NoDice)
	}
	if p.target() {
		p.need(':')
	}
	p.repeats()
	p.expr.body = p.sum()
	if !p.atEnd() {
		p.failAt(BadSyntax, p.pos)
	}
	if p.err == nil {
		p.checkLimits()
	}
	if p.err != nil {
		return Expr{}, p.err
	}
	return p.expr, nil
}

// checkLimits also holds the canonical form to the limits, since that is what
// gets stored and read again.
func (p *parser) checkLimits() {
	e := p.expr
	canonical := e.String()
	var m measurer
	m.sum(e.body)
	tooBig := outside(e.body.constant, MaxNumber)
	e.body.walk(func(t term) {
		for _, part := range t.parts {
			tooBig = tooBig || outside(part.constant, MaxNumber)
		}
	})
	switch {
	case p.dice == 0 && !p.damage && canonical != strings.TrimSpace(p.notation):
		p.fail(NoDice)
	case p.dice*(e.repeats+1) > MaxDice:
		p.fail(TooManyDice)
	case tooBig:
		p.fail(NumberTooBig)
	case m.cut:
		p.fail(TotalTooBig)
	case len(canonical) > MaxLength:
		p.fail(TooLong)
	case depthOf(canonical) > MaxDepth:
		p.fail(TooDeep)
	}
}

func outside(n, limit int64) bool { return n < -limit || n > limit }

func depthOf(notation string) (deepest int) {
	depth := 0
	for _, r := range notation {
		switch r {
		case '(', '{':
			depth++
			deepest = max(deepest, depth)
		case ')', '}':
			depth--
		}
	}
	return deepest
}

func (p *parser) target() bool {
	start := p.next()
	if !p.takeWord("tn") && !p.take('t') {
		return false
	}
	tn := p.needNumber()
	if tn == 0 || p.expr.target != 0 {
		p.failAt(BadSyntax, start)
	}
	p.expr.target = tn
	return true
}

func (p *parser) repeats() {
	start := p.next()
	n, found := p.number()
	if !found || !p.take('x') {
		p.pos = start
		return
	}
	p.checkCount(n, start)
	if p.damage && n > 1 {
		p.failAt(NotDamage, start)
	}
	p.expr.repeats = n - 1
}

func (p *parser) checkCount(n, start int) {
	if n < 1 {
		p.failAt(NoDice, start)
	} else if n > MaxDice {
		p.failAt(TooManyDice, start)
	}
}

func (p *parser) sum() sum {
	s := p.product()
	for p.ahead("+") || p.ahead("-") {
		next := p.product()
		s.terms = append(s.terms, next.terms...)
		s.constant += next.constant
	}
	return s
}

func (p *parser) product() sum {
	negative, _ := p.signs()
	start, diceBefore := p.next(), p.dice
	parts := []sum{p.operand()}
	for p.target(); p.take('*'); p.target() {
		minus, _ := p.signs()
		parts = append(parts, p.operand().negated(minus))
	}
	if len(parts) == 1 {
		return parts[0].negated(negative)
	}
	if p.dice > diceBefore {
		return only(term{kind: product, negative: negative, parts: parts})
	}
	value := int64(1)
	for _, part := range parts {
		if outside(part.constant, MaxNumber) || outside(value*part.constant, MaxNumber) {
			p.failAt(NumberTooBig, start)
			break
		}
		value *= part.constant
	}
	return sum{constant: value}.negated(negative)
}

func only(t term) sum { return sum{terms: []term{t}} }

// negated changes the terms in place: the parser is their only holder.
func (s sum) negated(negate bool) sum {
	if negate {
		s.constant = -s.constant
		for i := range s.terms {
			s.terms[i].negative = !s.terms[i].negative
		}
	}
	return s
}

func (p *parser) operand() sum {
	start := p.next()
	switch {
	case p.take('('):
		return p.brackets(')', start)
	case p.take('{'):
		return p.brackets('}', start)
	case p.damage && (p.takeWord("strength") || p.takeWord("str") || p.takeWord("сила")):
		if !p.strength.valid() {
			p.failAt(NoStrength, start)
		}
		p.dice++
		die := term{kind: pool, count: 1, keep: 1, sides: p.strength.Sides, aces: true}
		return sum{terms: []term{die}, constant: int64(p.strength.Bonus)}
	}
	n, counted := p.number()
	t := term{count: 1}
	if counted {
		t.count = n
	}
	switch {
	case p.take('d') || p.take('w'):
		p.pool(&t)
	case p.take('s'):
		p.trait(&t)
	case p.take('e'):
		t.kind, t.sides, t.aces, t.keep = extras, p.sides(), true, 1
	case counted:
		return sum{constant: int64(n)}
	default:
		p.failAt(BadSyntax, p.pos)
	}
	p.admit(&t, start)
	return only(t)
}

// admit counts a term's dice, and checks that it may stand where it does.
func (p *parser) admit(t *term, start int) {
	p.checkCount(t.count, start)
	p.dice += t.count
	if t.kind == trait {
		p.dice++
	}
	if p.damage {
		if t.kind == trait || t.results() > 1 {
			p.failAt(NotDamage, start)
		}
		t.kind, t.aces = pool, true
	}
	if t.results() > 1 {
		if p.several {
			p.failAt(MixedResults, start)
		}
		p.several = true
	}
}

func (p *parser) sides() int {
	start := p.next()
	n := p.needNumber()
	if n < 2 || n > MaxSides {
		p.failAt(BadSides, start)
	}
	return n
}

func (p *parser) trait(t *term) {
	p.take('w')
	t.kind, t.sides, t.wild, t.aces, t.keep = trait, p.sides(), usualWild, true, 1
	if p.take('w') {
		t.wild = p.sides()
	}
}

func (p *parser) pool(t *term) {
	t.sides = p.sides()
	t.aces = p.acing(t.sides)
	t.keep = t.count
	if p.ahead("k") {
		t.keep = p.keep(t.count)
		t.aces = t.aces || p.acing(t.sides)
	}
}

// acing reads a mark of acing. One that names a face must name the top one.
func (p *parser) acing(sides int) bool {
	switch {
	case p.err != nil:
		return false
	case p.take('!'):
		p.take('!')
		return true
	case p.takeJoined('x'):
		p.take('=')
	case !p.takeJoined('e'):
		return false
	}
	start := p.next()
	if face, found := p.number(); found && face != sides {
		p.failAt(BadSyntax, start)
	}
	return true
}

func (p *parser) keep(of int) int {
	start := p.next()
	p.need('k')
	p.take('h')
	n, found := p.number()
	if !found {
		n = 1
	}
	if n < 1 || n > of {
		p.failAt(BadKeep, start)
	}
	return n
}

func (p *parser) brackets(closing rune, start int) sum {
	if p.depth++; p.depth > MaxDepth {
		p.failAt(TooDeep, start)
	}
	diceBefore, severalBefore := p.dice, p.several
	parts := []sum{p.sum()}
	for p.take(',') {
		parts = append(parts, p.sum())
	}
	p.need(closing)
	p.depth--
	if len(parts) == 1 {
		return parts[0]
	}
	keep := p.keep(len(parts))
	if p.dice == diceBefore {
		p.failAt(NoDice, start)
	}
	if p.several != severalBefore {
		p.failAt(MixedResults, start)
	}
	return only(term{kind: highest, keep: keep, parts: parts})
}
