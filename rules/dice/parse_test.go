package dice_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/rules/dice"
)

func parsed(t testing.TB, notation string) dice.Expr {
	t.Helper()
	e, err := dice.Parse(notation)
	require.NoError(t, err)
	return e
}

func refusal(t *testing.T, err error) *dice.Error {
	t.Helper()
	e, ok := errors.AsType[*dice.Error](err)
	require.True(t, ok, "not a refusal: %v", err)
	return e
}

func TestCanonicalForm(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2d6+1":        {"2D6 + 1", "1+2к6", "2Д6--1", "2w6+3+-2", "2 d 6+1", "(2d6)+1", "2d6k2+1", "1x2d6+1", "2d6\u00a0+1"},
		"2d6!":         {"2d6!!", "2d6x", "2d6x=", "2d6x=6", "2d6e6", "2К6х", "{2d6!}"},
		"s8":           {"sw8", "С8", "1s8w6", "s8t6", "t6:s8", "s8 TN 6"},
		"s8-2":         {"s8−2", "s8 – 2", "-(2-s8)"},
		"2s8w10":       {"2SW8W10"},
		"3xs8+2":       {"3x(s8+2)", "t6: 3 х s8+2"},
		"4e6":          {"4е6"},
		"4d6!k3":       {"4d6k3!", "4d6xkh3"},
		"{d8!,d6!}kh1": {"{1d8x,1d6x}kh", "(1d8e8, 1d6e6)kh1"},
		"-d6-d4+6":     {"2*3-(d6+d4)"},
		"2*(d6+1)":     {"(1+1)*(1+d6)"},
		"d6*(-2)":      {"d6*-2"},
		"1000d1000+1":  {"1+1000d1000"},
	} {
		for _, notation := range append(spellings, want) {
			assert.Equal(t, want, parsed(t, notation).String(), notation)
		}
	}
}

func TestWhatAnExpressionSays(t *testing.T) {
	const open = dice.MaxTotal
	type facts struct {
		target, modifier int
		bare             string
		results          int
		fumble           bool
		least, most      int
	}
	for notation, want := range map[string]facts{
		"s6+4":         {4, 4, "s6", 1, true, 5, open},
		"3x(2s8-2)":    {4, -2, "3x2s8", 6, true, -1, open},
		"5e6t10+2":     {10, 2, "5e6", 5, false, 3, open},
		"e4-4":         {4, -4, "e4", 1, false, -3, open},
		"2d6+e8":       {0, 0, "2d6+e8", 1, false, 3, open},
		"s8+d6":        {0, 0, "s8+d6", 1, true, 2, open},
		"t7:2d6+5+d8":  {7, 5, "2d6+d8", 1, false, 8, 25},
		"2*(d6-3)":     {0, 0, "2*(d6-3)", 1, false, -4, 6},
		"4d6k3":        {0, 0, "4d6k3", 1, false, 3, 18},
		"{d4,d8,3}kh2": {0, 0, "{d4,d8,3}kh2", 1, false, 4, 12},
		"d6-d6!+1":     {0, 1, "d6-d6!", 1, false, -open, 6},
	} {
		e := parsed(t, notation)
		target, hasTarget := e.Target()
		least, most, bounded := e.Bounds()
		assert.Equal(t, want, facts{target, e.Modifier(), e.Bare().String(), e.Results(), e.CanFumble(), least, most}, notation)
		assert.Equal(t, want.target != 0, hasTarget, notation)
		assert.Equal(t, want.least != -open && want.most != open, bounded, notation)
	}
}

func nested(levels int) string {
	return strings.Repeat("(", levels) + "d6" + strings.Repeat(")", levels)
}

func TestRefusals(t *testing.T) {
	for reason, notations := range map[dice.Reason][]string{
		dice.BadSyntax: {"agility", "d", "2d6+", "2d6 3", "1 0d6", "d6 e6", "d6d6", "(d6", "d6)", "{d6)", "{d6,d8}", "{4d6}kh3",
			"2d6e5", "2d6x3", "d6/2", "1.5d6", "s8t4t6", "s8t0", "t6 s8", "str+d6", "4d6kl1", "d6\xff"},
		dice.NoDice:       {"", " ", "5", "+2", "(2+3)", "0d6", "0xd6", "3x(5)", "d6+{1,2}kh"},
		dice.BadSides:     {"d1!", "d0", "d1001", "s1", "s8w1", "e1"},
		dice.BadKeep:      {"4d6k5", "4d6k0", "{d6,d8}kh3"},
		dice.MixedResults: {"2s8+2e6", "{2s8,d6}kh"},
		dice.TooManyDice:  {"1001d6", "500d6+501d6", "1000s8", "501xs8", "1001xd6"},
		dice.NumberTooBig: {"9999999d999999999", "d6+1000001", "d6+1000000+1", "d6+1001*1000", "d6*(1000000+1)"},
		dice.TotalTooBig:  {"d6*1000000*1000000*1000000*1000000", "d1000*1000000+1"},
		dice.TooLong:      {"d6" + strings.Repeat(" ", 499), strings.Repeat("d6*-2+", 80) + "1"},
		dice.TooDeep:      {nested(17), strings.Repeat("(", 400)},
	} {
		for _, notation := range notations {
			_, err := dice.Parse(notation)
			require.Error(t, err, notation)
			assert.Equal(t, reason, refusal(t, err).Reason, notation)
		}
	}
	for _, atTheLimit := range []string{"1000d1000", "999s2", "500xs8", "d6-1000000", nested(16), "к6" + strings.Repeat(" ", 498)} {
		parsed(t, atTheLimit)
	}
	_, err := dice.Parse("2к6 + ?")
	assert.Equal(t, &dice.Error{Reason: dice.BadSyntax, Notation: "2к6 + ?", Position: 7}, err)
}

func TestParseDamage(t *testing.T) {
	strength := dice.Die{Sides: 12, Bonus: 2}
	for notation, want := range map[string]string{
		"2d6+1": "2d6!+1", "2d6!": "2d6!", "e8": "d8!", "5": "(5)", "0": "(0)",
		"STR+d6": "d12!+d6!+2", "strength-2": "d12!", "Сила+к4": "d12!+d4!+2", "2*str": "2*(d12!+2)",
	} {
		e, err := dice.ParseDamage(notation, strength)
		require.NoError(t, err, notation)
		assert.Equal(t, want, e.String())
		assert.Equal(t, e, parsed(t, want))
	}
	for notation, want := range map[string]dice.Reason{
		"str+d6": dice.NoStrength, "s8": dice.NotDamage, "2e6": dice.NotDamage, "3x2d6": dice.NotDamage, "": dice.NoDice,
	} {
		_, err := dice.ParseDamage(notation, dice.Die{})
		assert.Equal(t, want, refusal(t, err).Reason, notation)
	}
}

func TestDie(t *testing.T) {
	for text, want := range map[string]string{
		"d8": "d8", "D8+2": "d8+2", "к8": "d8", "Д10": "d10", "8": "d8", "12+1": "d12+1", "1d4 − 2": "d4-2", "w6+0": "d6",
	} {
		die, err := dice.ParseDie(text)
		require.NoError(t, err, text)
		stored, err := die.MarshalText()
		require.NoError(t, err)
		assert.Equal(t, want, string(stored))
		var read dice.Die
		require.NoError(t, read.UnmarshalText(stored))
		assert.Equal(t, die, read)
		if text != want {
			assert.Error(t, read.UnmarshalText([]byte(text)), text)
		}
	}
	for _, text := range []string{"", "d", "d2", "d7", "d20", "2d6", "d8+", "d8+1+1", "d8!", "-8", "d8+1000001"} {
		_, err := dice.ParseDie(text)
		assert.Equal(t, &dice.Error{Reason: dice.NotTraitDie, Notation: text}, err)
	}
	_, err := dice.Die{Sides: 7}.MarshalText()
	assert.Error(t, err)
}

func FuzzParse(f *testing.F) {
	for _, notation := range []string{"t6:3x2s8w10+2", "{1d8x,1d6e6,3}kh2*-(2к6!!−1)", "4d6k3--6", "4e6*(d4-2*3)", "сила+d6", "(5)"} {
		f.Add(notation, false, uint32(7))
		f.Add(notation, true, uint32(1))
	}
	f.Fuzz(func(t *testing.T, notation string, damage bool, seed uint32) {
		e, err := dice.Parse(notation)
		if damage {
			e, err = dice.ParseDamage(notation, dice.Die{Sides: 8, Bonus: -1})
		}
		if err != nil {
			assert.LessOrEqual(t, refusal(t, err).Position, len([]rune(notation))+1)
			return
		}
		again := parsed(t, e.String())
		require.Equal(t, e.String(), again.String())
		require.Zero(t, parsed(t, e.Bare().String()).Modifier())

		result, err := e.Roll(seededFaces(uint64(seed)))
		repeated, errAgain := again.Roll(seededFaces(uint64(seed)))
		require.Equal(t, result, repeated)
		require.Equal(t, err, errAgain)
		if err != nil {
			assert.Equal(t, dice.TotalTooBig, refusal(t, err).Reason)
			return
		}
		require.Len(t, result.Totals, e.Results())
		least, most, _ := e.Bounds()
		for _, total := range result.Totals {
			require.True(t, least <= total && total <= most, "%d is outside %d to %d", total, least, most)
		}
	})
}
