package dice_test

import (
	"fmt"
	"log"

	"github.com/fortuna/fortuna/rules/dice"
)

// The d8 aces and then shows 3, and the Wild Die shows 5.
func ExampleExpr_Roll() {
	roll, err := dice.Parse("s8+1")
	if err != nil {
		log.Fatal(err)
	}
	faces := []int{8, 3, 5}
	result, err := roll.Roll(func(int) (int, error) {
		face := faces[0]
		faces = faces[1:]
		return face, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	target, _ := roll.Target()
	fmt.Println("total", result.Totals[0], "raises", dice.Raises(result.Totals[0], target))
	// Output: total 12 raises 2
}

func ExampleParseDamage() {
	fmt.Println(dice.ParseDamage("str+d6", dice.Die{Sides: 12, Bonus: 1}))
	// Output: d12!+d6!+1 <nil>
}

func ExampleChance() {
	roll, err := dice.Parse("s8")
	if err != nil {
		log.Fatal(err)
	}
	chance, err := dice.Chance(roll, 4)
	fmt.Printf("%.4f %v\n", chance, err)
	// Output: 0.8125 <nil>
}
