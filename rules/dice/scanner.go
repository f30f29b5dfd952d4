package dice

import (
	"unicode"
	"unicode/utf8"
)

// scanner walks a notation. It keeps the first fault, and from then on acts as
// if the text had ended, so that its callers need not check at every step.
type scanner struct {
	notation string
	text     []rune // folded, one for each character of notation
	pos      int
	err      *Error
}

func newScanner(notation string) *scanner {
	s := &scanner{notation: notation}
	if utf8.RuneCountInString(notation) > MaxLength {
		s.fail(TooLong)
		return s
	}
	s.text = []rune(notation)
	for i, r := range s.text {
		s.text[i] = fold(r)
	}
	return s
}

// fold maps the ways of typing a sign to the one that the parser knows.
func fold(r rune) rune {
	switch r = unicode.ToLower(r); r {
	case 'к', 'д':
		return 'd'
	case 'с':
		return 's'
	case 'е':
		return 'e'
	case 'х':
		return 'x'
	case '−', '‐', '‑', '‒', '–', '—', '－':
		return '-'
	}
	if unicode.IsSpace(r) {
		return ' '
	}
	return r
}

// fail records a fault of the notation as a whole.
func (s *scanner) fail(why Reason) { s.failAt(why, -1) }

// failAt records a fault of the character at index pos.
func (s *scanner) failAt(why Reason, pos int) {
	if s.err == nil {
		s.err = &Error{Reason: why, Notation: s.notation, Position: pos + 1}
	}
}

// next skips spaces and returns the index of what follows them.
func (s *scanner) next() int {
	for s.pos < len(s.text) && s.text[s.pos] == ' ' {
		s.pos++
	}
	return s.pos
}

func (s *scanner) atEnd() bool { return s.next() == len(s.text) }

// ahead reports whether word comes next.
func (s *scanner) ahead(word string) bool {
	i := s.next()
	for _, r := range word {
		if i == len(s.text) || s.text[i] != fold(r) {
			return false
		}
		i++
	}
	return s.err == nil
}

func (s *scanner) takeWord(word string) bool {
	found := s.ahead(word)
	if found {
		s.pos += utf8.RuneCountInString(word)
	}
	return found
}

func (s *scanner) take(r rune) bool {
	if s.atEnd() || s.err != nil || s.text[s.pos] != r {
		return false
	}
	s.pos++
	return true
}

// takeJoined is take for a letter that could also begin a die: "d6e6" aces,
// but "d6 e6" lacks a sign.
func (s *scanner) takeJoined(r rune) bool {
	return s.text[s.next()-1] != ' ' && s.take(r)
}

func (s *scanner) need(r rune) {
	if !s.take(r) {
		s.failAt(BadSyntax, s.pos)
	}
}

// signs reads any run of pluses and minuses.
func (s *scanner) signs() (negative, found bool) {
	for {
		if s.take('-') {
			negative = !negative
		} else if !s.take('+') {
			return negative, found
		}
		found = true
	}
}

func (s *scanner) number() (n int, found bool) {
	start := s.next()
	for s.err == nil && s.pos < len(s.text) && s.text[s.pos] >= '0' && s.text[s.pos] <= '9' {
		if n = n*10 + int(s.text[s.pos]-'0'); n > MaxNumber {
			s.failAt(NumberTooBig, start)
			return 0, false
		}
		s.pos++
	}
	return n, s.pos > start
}

func (s *scanner) needNumber() int {
	n, found := s.number()
	if !found {
		s.failAt(BadSyntax, s.pos)
	}
	return n
}
