package stats

import (
	"strconv"

	"github.com/fortuna/fortuna/rules/dice"
	"github.com/fortuna/fortuna/rules/luck"
)

// raiseStep is how far above its target a total earns a raise.
const raiseStep = 4

// Throw is a roll that has yet to be made.
type Throw struct {
	// Dice has no modifier of its own: Bonus is the sum of them all.
	Dice  dice.Expr
	Bonus int
	// Fumbles means that a natural 1 fails whatever the total.
	Fumbles bool
	// Backlash means that a 1 on the trait die fails, whatever the Wild Die shows.
	Backlash bool
}

// Chance returns the probability of a success against target.
func (t Throw) Chance(target int) (float64, error) {
	need := target - t.Bonus
	least, _, _ := t.Dice.Bounds()
	switch {
	case t.Backlash || t.Fumbles && least == 1:
		need = max(need, 2)
	case !t.Fumbles && need <= least:
		return 1, nil
	}
	chance, err := dice.Chance(t.Dice, need)
	if err != nil || !t.Backlash {
		return chance, err
	}
	rescued, err := t.rescued(need)
	return chance - rescued, err
}

// rescued returns the chance that the trait die shows 1 and the Wild Die reaches need.
func (t Throw) rescued(need int) (float64, error) {
	ones, err := t.Dice.Roll(func(int) (int, error) { return 1, nil })
	if err != nil || len(ones.Dice) != 2 || !ones.Dice[1].Wild {
		return 0, err
	}
	wild, err := dice.Parse("e" + strconv.Itoa(ones.Dice[1].Sides))
	if err != nil {
		return 0, err
	}
	chance, err := dice.Chance(wild, need)
	return chance / float64(ones.Dice[0].Sides), err
}

// Odds are the chances of a throw against one target.
type Odds struct {
	Target int
	// Raise is the chance of one raise or more, and is part of Success.
	Success, Raise float64
}

// Odds returns the chances against target.
func (t Throw) Odds(target int) (Odds, error) {
	success, err := t.Chance(target)
	if err != nil {
		return Odds{}, err
	}
	raise, err := t.Chance(target + raiseStep)
	return Odds{Target: target, Success: success, Raise: raise}, err
}

// LuckOdds are the chances of one way to call on luck.
type LuckOdds struct {
	Kind luck.Kind
	// Amount is the grade of an After, or the rating of a Bollywood.
	Amount int
	Odds
}

// Luck returns the chances of a ruling made at a difficulty.
func (t Throw) Luck(difficulty int, kind luck.Kind, amount int) (LuckOdds, error) {
	outcome := luck.Standing{Difficulty: difficulty}.Apply(luck.Move{Kind: kind, Amount: amount})
	odds, err := t.Odds(outcome.Target)
	return LuckOdds{Kind: kind, Amount: amount, Odds: odds}, err
}
