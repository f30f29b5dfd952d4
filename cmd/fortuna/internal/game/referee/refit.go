package referee

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/dice"
)

// missingDice stops a command that is being decided again, and now needs dice
// that never fell.
type missingDice struct {
	by, step events.ID
	dice     string
}

func (m *missingDice) Error() string { return "the dice " + m.dice + " never fell" }

// refit makes a roll of dice that fell for what may have been another plan. A
// face whose die is gone is set aside. ok is false if none of it can be used.
func (g *game) refit(actor events.ID, old fallenRoll, plan Plan) (roll events.Roll, ok bool, err error) {
	if ok = true; old.Given == events.GivenFaces {
		roll, err = g.refitFaces(actor, old, plan)
	} else {
		roll, ok, err = g.refitResult(actor, &old, plan)
	}
	roll.Source, roll.Counter, roll.Kept = old.Source, old.Counter, old.Kept
	return roll, ok, err
}

func (g *game) refitFaces(actor events.ID, old fallenRoll, plan Plan) (events.Roll, error) {
	thrown := old.Thrown
	if old.Dice != plan.Dice.String() {
		thrown = diceOf(plan.Dice)
		var lacking []*dice.Thrown
		var names []string
		for i := range thrown {
			die, acing := &thrown[i], aces(plan.Dice, i)
			die.Faces = g.facesFor(old, thrown[:i+1])
			if !acing {
				die.Faces = die.Faces[:min(1, len(die.Faces))]
			}
			if n := len(die.Faces); n == 0 || acing && die.Faces[n-1] == die.Sides {
				lacking, names = append(lacking, die), append(names, dieName(die.Sides, acing))
			}
		}
		added, err := g.addDice(actor, plan, names)
		if err != nil {
			return events.Roll{}, err
		}
		for i, die := range lacking {
			die.Faces = slices.Concat(die.Faces, added[i].Faces)
		}
	}
	var faces []int
	for _, die := range thrown {
		faces = append(faces, die.Faces...)
	}
	return (&Throw{Faces: faces}).take(plan)
}

// facesFor returns what fell for the last of these dice: on the die of its kind
// and place in the roll, or else in an earlier telling of it.
func (g *game) facesFor(old fallenRoll, upTo []dice.Thrown) []int {
	die := upTo[len(upTo)-1]
	other := func(t dice.Thrown) bool { return t.Sides != die.Sides || t.Wild != die.Wild }
	place := len(slices.DeleteFunc(slices.Clone(upTo), other)) - 1
	for _, roll := range append([]fallenRoll{old}, g.recall.spare()...) {
		if alike := slices.DeleteFunc(slices.Clone(roll.Thrown), other); roll.by == old.by && roll.step == old.step && place < len(alike) {
			return alike[place].Faces
		}
	}
	return nil
}

// refitResult keeps a result that has no faces. It stands for a trait whatever
// the die, and for other dice only as a whole: no face can be taken out of it.
func (g *game) refitResult(actor events.ID, old *fallenRoll, plan Plan) (roll events.Roll, ok bool, err error) {
	wanted, more := plan.Dice.String(), 0
	if old.Dice != wanted && plan.Trait == "" && !plan.luck && !g.recall.replaced && !g.recall.borrowed {
		spare := g.recall.spare()
		if i := slices.IndexFunc(spare, func(s fallenRoll) bool {
			return s.by == old.by && s.step == old.step && s.Dice == wanted && s.Given != events.GivenFaces
		}); i >= 0 {
			*old = spare[i]
		} else if extra, within := beyond(old.Dice, plan.Dice); !within {
			return roll, false, nil
		} else {
			added, err := g.addDice(actor, plan, extra)
			if err != nil {
				return roll, true, err
			}
			for _, die := range added {
				more += die.Sum()
			}
		}
	}
	results := []int{old.Natural + more}
	if len(old.Totals) > 0 {
		results = nil
		for _, total := range old.Totals {
			results = append(results, total-old.Total+old.Natural)
		}
	}
	throw := Throw{Naturals: results}
	if old.Given == events.GivenTotal {
		for i := range results {
			results[i] += figures.Sum(plan.Modifiers)
		}
		throw = Throw{Totals: results, Critical: old.Critical && plan.Fumbles}
	}
	roll, unfit := throw.take(plan)
	return roll, unfit == nil, nil
}

// beyond names the dice that an expression has after those of an earlier one.
// within is false unless it starts with all of those.
func beyond(earlier string, expr dice.Expr) (extra []string, within bool) {
	was, err := parse(earlier)
	had, has := diceOf(was), diceOf(expr)
	if err != nil || expr.Results() > 1 || len(had) > len(has) ||
		!slices.EqualFunc(had, has[:len(had)], func(a, b dice.Thrown) bool { return a.Sides == b.Sides }) {
		return nil, false
	}
	for i := len(had); i < len(has); i++ {
		extra = append(extra, dieName(has[i].Sides, aces(expr, i)))
	}
	return extra, true
}

// addDice has these dice thrown for a kept roll, and records them.
func (g *game) addDice(actor events.ID, kept Plan, names []string) ([]dice.Thrown, error) {
	if len(names) == 0 {
		return nil, nil
	}
	notation := strings.Join(names, "+")
	if !g.recall.supplying {
		return nil, &missingDice{actor, kept.step, notation}
	}
	plan := planFor(mustParse(notation))
	g.takeSupply()
	throw := &g.request.Throw
	if err := throw.asFaces(plan.Dice); err != nil {
		return nil, err
	}
	forLater := throw.Naturals
	throw.Naturals = nil
	roll, err := g.newRoll(g.toolSource(), actor, plan)
	throw.Naturals = forLater
	if err != nil {
		return nil, err
	}
	g.emit(&events.DiceThrown{By: actor, Roll: roll})
	return roll.Thrown, nil
}

// asFaces turns the table's results, one a die, into the faces that gave them.
func (t *Throw) asFaces(expr dice.Expr) error {
	thrown := diceOf(expr)
	if len(t.Totals) > 0 || len(t.Naturals) > 0 && len(t.Naturals) < len(thrown) {
		return &refusal.Error{Code: refusal.TooFewResults, N: len(thrown)}
	}
	for i := 0; i < len(thrown) && len(t.Naturals) > 0; i++ {
		left := t.Naturals[0]
		for sides := thrown[i].Sides; left >= sides && aces(expr, i); left -= sides {
			t.Faces = append(t.Faces, sides)
		}
		if left < 1 {
			return &refusal.Error{Code: refusal.ImpossibleResult, N: t.Naturals[0], Other: expr.String()}
		}
		t.Faces, t.Naturals = append(t.Faces, left), t.Naturals[1:]
	}
	return nil
}

// diceOf lists an expression's dice in the order that they are thrown.
func diceOf(expr dice.Expr) []dice.Thrown {
	result, _ := expr.Roll(func(int) (int, error) { return 1, nil })
	return result.Dice
}

// aces reports whether an expression's die at this place is thrown again on its top face.
func aces(expr dice.Expr, place int) bool {
	asked := 0
	result, _ := expr.Roll(func(sides int) (int, error) {
		if asked++; asked == place+1 {
			return sides, nil
		}
		return 1, nil
	})
	return place < len(result.Dice) && len(result.Dice[place].Faces) > 1
}

func dieName(sides int, acing bool) string {
	if acing {
		return "d" + strconv.Itoa(sides) + "!"
	}
	return "d" + strconv.Itoa(sides)
}
