package dice

import (
	"maps"
	"slices"
	"sort"
)

const (
	// workBudget counts steps of one multiplication and addition.
	workBudget = 60_000_000
	// slowStep is the cost of a step that allocates, and sparseStep that of
	// one that uses a map.
	slowStep   = 8
	sparseStep = 200
	// negligible chances are dropped. Each costs a step, so less than 1e-13 is
	// lost in all.
	negligible = 1e-21
)

// distribution lists values with their chances, from the lowest value.
type distribution []outcome

type outcome struct {
	value  int64
	chance float64
}

func certain(value int64) distribution { return distribution{{value, 1}} }

func oneDie(sides int, aces bool) distribution {
	var d distribution
	each := 1 / float64(sides)
	for base, chance := 0, each; chance > negligible; base, chance = base+sides, chance*each {
		for face := 1; face < sides; face++ {
			d = append(d, outcome{int64(base + face), chance})
		}
		if !aces {
			return append(d, outcome{int64(sides), chance})
		}
	}
	return d
}

// mass adds up the chances, carrying each rounding error to the next step.
func (d distribution) mass() float64 {
	var total, lost float64
	for _, o := range d {
		step := o.chance - lost
		next := total + step
		total, lost = next, (next-total)-step
	}
	return total
}

func (d distribution) split(at int64) (below, equal, above distribution) {
	i := sort.Search(len(d), func(i int) bool { return d[i].value >= at })
	j := i
	if j < len(d) && d[j].value == at {
		j++
	}
	return d[:i], d[i:j], d[j:]
}

func (d distribution) with(value int64, chance float64) distribution {
	if chance < negligible {
		return d
	}
	return append(d, outcome{value, chance})
}

func (c *calculator) spend(steps int64) bool {
	c.budget -= steps
	return c.budget >= 0
}

// zip visits each value of a or b in order, with its chance in either.
func zip(a, b distribution, visit func(value int64, inA, inB float64)) {
	for len(a) > 0 || len(b) > 0 {
		switch {
		case len(b) == 0 || len(a) > 0 && a[0].value < b[0].value:
			visit(a[0].value, a[0].chance, 0)
			a = a[1:]
		case len(a) == 0 || b[0].value < a[0].value:
			visit(b[0].value, 0, b[0].chance)
			b = b[1:]
		default:
			visit(a[0].value, a[0].chance, b[0].chance)
			a, b = a[1:], b[1:]
		}
	}
}

// merge adds the cases of b, weighted, to those of a.
func (c *calculator) merge(a, b distribution, weight float64) distribution {
	if len(b) == 0 || weight == 0 {
		return a
	}
	if !c.spend(int64(len(a)+len(b)) * slowStep) {
		return nil
	}
	out := make(distribution, 0, max(len(a), len(b)))
	zip(a, b, func(value int64, inA, inB float64) { out = out.with(value, inA+inB*weight) })
	return out
}

// higher returns the distribution of the higher of two independent values.
func (c *calculator) higher(a, b distribution) distribution {
	if !c.spend(int64(len(a)+len(b)) * slowStep) {
		return nil
	}
	out := make(distribution, 0, max(len(a), len(b)))
	var belowA, belowB float64
	zip(a, b, func(value int64, inA, inB float64) {
		out = out.with(value, inA*belowB+inB*belowA+inA*inB)
		belowA, belowB = belowA+inA, belowB+inB
	})
	return out
}

// combine returns the distribution of op on two independent values. Each op
// has its extremes where its operands have theirs.
func (c *calculator) combine(a, b distribution, op func(a, b int64) int64) distribution {
	pairs := int64(len(a)) * int64(len(b))
	if pairs == 0 || !c.spend(pairs) {
		return nil
	}
	a0, a1, b0, b1 := a[0].value, a[len(a)-1].value, b[0].value, b[len(b)-1].value
	if outside(max(a1, b1), 3*MaxTotal) || outside(min(a0, b0), 3*MaxTotal) {
		c.budget = -1 // a product could overflow
		return nil
	}
	w, x, y, z := op(a0, b0), op(a0, b1), op(a1, b0), op(a1, b1)
	least, most := min(w, x, y, z), max(w, x, y, z)
	if most > least+pairs*slowStep {
		return c.combineSparse(a, b, op)
	}
	if !c.spend((most - least + 1) * slowStep) {
		return nil
	}
	chances := make([]float64, most-least+1)
	for _, p := range a {
		for _, q := range b {
			chances[op(p.value, q.value)-least] += p.chance * q.chance
		}
	}
	out := make(distribution, 0, min(int64(len(chances)), pairs))
	for i, chance := range chances {
		out = out.with(least+int64(i), chance)
	}
	return out
}

// combineSparse is combine for values that lie far apart.
func (c *calculator) combineSparse(a, b distribution, op func(a, b int64) int64) distribution {
	if !c.spend(int64(len(a)) * int64(len(b)) * sparseStep) {
		return nil
	}
	chances := map[int64]float64{}
	for _, p := range a {
		for _, q := range b {
			chances[op(p.value, q.value)] += p.chance * q.chance
		}
	}
	var out distribution
	for _, value := range slices.Sorted(maps.Keys(chances)) {
		out = out.with(value, chances[value])
	}
	return out
}
