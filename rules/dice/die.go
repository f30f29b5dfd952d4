package dice

import (
	"strconv"
	"strings"
)

// Die is a trait's die: d4, d6, d8, d10 or d12, with a bonus that may be
// negative. The zero Die means "no die".
type Die struct{ Sides, Bonus int }

// ParseDie reads a trait's die, such as "d8", "D8+2", "к8", "1d4−2" or "8".
// It fails with an [*Error].
func ParseDie(text string) (Die, error) {
	s := newScanner(text)
	if s.ahead("1d") || s.ahead("1w") {
		s.take('1')
	}
	_ = s.take('d') || s.take('w')
	sides, _ := s.number()
	d := Die{Sides: sides}
	if negative, signed := s.signs(); signed {
		d.Bonus = s.needNumber()
		if negative {
			d.Bonus = -d.Bonus
		}
	}
	if s.err != nil || !s.atEnd() || !d.valid() {
		return Die{}, &Error{Reason: NotTraitDie, Notation: text}
	}
	return d, nil
}

func (d Die) valid() bool {
	return d.Sides >= 4 && d.Sides <= 12 && d.Sides%2 == 0 && d.Bonus >= -MaxNumber && d.Bonus <= MaxNumber
}

// String returns the stored form, such as "d8" or "d4-2". No die is "".
func (d Die) String() string {
	if d == (Die{}) {
		return ""
	}
	return "d" + strconv.Itoa(d.Sides) + signed(int64(d.Bonus))
}

// MarshalText writes the form that String returns.
func (d Die) MarshalText() ([]byte, error) {
	if d != (Die{}) && !d.valid() {
		return nil, &Error{Reason: NotTraitDie, Notation: d.String()}
	}
	return []byte(d.String()), nil
}

// UnmarshalText reads the form that String returns, and no other.
func (d *Die) UnmarshalText(text []byte) error {
	var read Die
	if len(text) > 0 {
		sides, bonus := string(text[1:]), "0"
		if i := strings.IndexAny(sides, "+-"); i >= 0 {
			sides, bonus = sides[:i], sides[i:]
		}
		// Whatever Atoi cannot read fails the comparison below.
		read.Sides, _ = strconv.Atoi(sides)
		read.Bonus, _ = strconv.Atoi(bonus)
		if !read.valid() || read.String() != string(text) {
			return &Error{Reason: NotTraitDie, Notation: string(text)}
		}
	}
	*d = read
	return nil
}
