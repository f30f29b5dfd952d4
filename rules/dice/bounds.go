package dice

import "slices"

// Bounds returns the least and the most that one result can be. If a die can
// ace, bounded is false, and an end that aces leave open is ±[MaxTotal].
func (e Expr) Bounds() (least, most int, bounded bool) {
	m := measurer{aces: true}
	s := m.sum(e.body)
	return int(s.least), int(s.most), !m.open
}

type span struct{ least, most int64 }

// measurer finds the span of an expression, cut to ±MaxTotal at every step.
type measurer struct {
	aces bool // whether to follow aces, or take each die once
	open bool // a die aced
	cut  bool // a step went past MaxTotal
}

func (m *measurer) clamp(least, most int64) span {
	s := span{min(max(least, -MaxTotal), MaxTotal), min(max(most, -MaxTotal), MaxTotal)}
	m.cut = m.cut || s != span{least, most}
	return s
}

// add keeps an open end open, whatever is added to it.
func (m *measurer) add(a, b span) span {
	s := m.clamp(a.least+b.least, a.most+b.most)
	if m.open && min(a.least, b.least) == -MaxTotal {
		s.least = -MaxTotal
	}
	if m.open && max(a.most, b.most) == MaxTotal {
		s.most = MaxTotal
	}
	return s
}

func (m *measurer) sum(s sum) span {
	var total span
	for _, t := range s.terms {
		next := m.term(t)
		if t.negative {
			next = span{-next.most, -next.least}
		}
		total = m.add(total, next)
	}
	return m.add(total, span{s.constant, s.constant})
}

func (m *measurer) term(t term) span {
	switch t.kind {
	case product:
		total := span{1, 1}
		for _, part := range t.parts {
			corners := total.times(m.sum(part))
			total = m.clamp(corners.least, corners.most)
		}
		return total
	case highest:
		var lows, highs []int64
		for _, part := range t.parts {
			s := m.sum(part)
			lows, highs = append(lows, s.least), append(highs, s.most)
		}
		slices.Sort(lows)
		slices.Sort(highs)
		var total span
		for i := len(lows) - t.keep; i < len(lows); i++ {
			total = m.add(total, span{lows[i], highs[i]})
		}
		return total
	}
	if t.aces && m.aces {
		m.open = true
		return span{int64(t.keep), MaxTotal}
	}
	return span{int64(t.keep), int64(t.keep * max(t.sides, t.wild))}
}

func (a span) times(b span) span {
	w, x, y, z := a.least*b.least, a.least*b.most, a.most*b.least, a.most*b.most
	return span{min(w, x, y, z), max(w, x, y, z)}
}
