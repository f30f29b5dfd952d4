package house_test

import (
	"fmt"

	"github.com/fortuna/fortuna/rules/dice"
	"github.com/fortuna/fortuna/rules/house"
	"github.com/fortuna/fortuna/rules/traits"
)

func ExampleImplantLimit() {
	fmt.Println(house.ImplantLimit(dice.Die{Sides: 4}), house.ImplantLimit(dice.Die{Sides: 12}))
	// Output: 2 10
}

func ExampleBands_Scoped() {
	rifle := house.Bands{Short: 12, Medium: 24, Long: 48}
	fmt.Println(rifle.Scoped(), rifle.At(28), rifle.Scoped().At(28), rifle.At(49))
	fmt.Println(house.Bands{Short: 5, Medium: 10, Long: 11}.Scoped())
	// Output:
	// {12 28 48} long medium none
	// {5 11 11}
}

func ExampleBiography_Bonus() {
	fmt.Println(house.PoliceSchool.Bonus(traits.Search), house.ActingSchool.Bonus(traits.Bluff), house.ActingSchool.Bonus("diplomacy"))
	// Output: 1 1 0
}
