package harm_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fortuna/fortuna/rules/dice"
	"github.com/fortuna/fortuna/rules/harm"
)

func ExampleDefence() {
	for _, die := range []dice.Die{{}, {Sides: 8}, {Sides: 8, Bonus: 2}, {Sides: 12, Bonus: 1}, {Sides: 12, Bonus: 2}} {
		fmt.Print(harm.Defence(die), " ")
	}
	// Output: 2 6 6 8 9
}

func ExampleWounds() {
	for _, damage := range []int{4, 5, 9, 13} {
		hit, fresh := harm.Wounds(damage, 5, false)
		_, shaken := harm.Wounds(damage, 5, true)
		fmt.Println(damage, hit, fresh, shaken)
	}
	// Output:
	// 4 false 0 0
	// 5 true 0 1
	// 9 true 1 1
	// 13 true 2 2
}

func ExampleIncapacitation() {
	for _, total := range []int{3, 4, 8} {
		fmt.Println(harm.Incapacitation(total))
	}
	// Output:
	// false permanent
	// false until-healed
	// false day
}

func ExampleCollisionDice() {
	fmt.Println(harm.CollisionDice(36), harm.CollisionDice(36/2), harm.CollisionDice(4))
	// Output: 7 3 0
}

func Example_tables() {
	for total := 2; total <= 12; total++ {
		fmt.Println(total, harm.OutOfControl(total), harm.CriticalHit(total), harm.Injuries(total))
	}
	// Output:
	// 2 roll-over scratch [unmentionables]
	// 3 spin engine [left-arm right-arm]
	// 4 spin locomotion [left-arm right-arm]
	// 5 skid controls [broken battered busted]
	// 6 skid chassis [broken battered busted]
	// 7 skid chassis [broken battered busted]
	// 8 skid chassis [broken battered busted]
	// 9 skid crew [broken battered busted]
	// 10 slip crew [left-leg right-leg]
	// 11 slip weapon [scar lost-eye brain-damage]
	// 12 flip wrecked [scar lost-eye brain-damage]
}

func TestATotalOffATableTakesItsNearestRow(t *testing.T) {
	assert.Equal(t, []harm.Mishap{harm.Scratch, harm.Wrecked}, []harm.Mishap{harm.CriticalHit(-5), harm.CriticalHit(40)})
	assert.Equal(t, []harm.Mishap{harm.RollOver, harm.Flip}, []harm.Mishap{harm.OutOfControl(-5), harm.OutOfControl(40)})
}
