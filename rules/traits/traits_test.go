package traits_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fortuna/fortuna/rules/traits"
)

func TestEveryTraitGoesByBothNames(t *testing.T) {
	for _, name := range traits.Known() {
		assert.NotEqual(t, name.English(), name.Russian())
		for _, text := range []string{name.English(), strings.ToUpper(name.Russian()), strings.ReplaceAll(name.Russian(), " ", "-")} {
			parsed, known := traits.Parse(text)
			assert.True(t, known && parsed == name, text)
		}
	}
}

func ExampleParse() {
	for _, text := range []string{"Danger-Sense", "уличное чутье", "Juggling"} {
		name, known := traits.Parse(text)
		fmt.Println(name, known, name.Russian())
	}
	// Output:
	// danger sense true Чувство опасности
	// streetwise true Уличное чутьё
	// juggling false Juggling
}

func ExampleParseRank() {
	rank, _ := traits.ParseRank("Закаленный")
	fmt.Println(rank, rank.Russian(), rank.AtLeast(traits.Novice), rank.AtLeast(traits.Veteran))
	// Output: seasoned закалённый true false
}
