package powers_test

import (
	"fmt"

	"github.com/fortuna/fortuna/rules/powers"
)

func ExampleBackground_Skill() {
	fmt.Println(powers.Magic.Skill("Bolt"), powers.Miracles.Skill("Bolt"), powers.SuperPowers.Skill("Bolt"))
	// Output: spellcasting faith bolt
}

func ExampleConcentration() {
	for _, cost := range []int{1, 3, 10} {
		penalty := powers.Penalty(cost)
		fmt.Println(penalty, powers.Concentration(penalty))
	}
	// Output:
	// 0 0
	// -1 1
	// -5 2
}
