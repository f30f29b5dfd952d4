package dice_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/rules/dice"
)

var errNoFaces = errors.New("no faces left")

func seededFaces(seed uint64) func(int) (int, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	return func(sides int) (int, error) { return random.IntN(sides) + 1, nil }
}

// rollWith returns the faces that the roll did not use, too.
func rollWith(e dice.Expr, faces ...int) (dice.Result, []int, error) {
	result, err := e.Roll(func(int) (int, error) {
		if len(faces) == 0 {
			return 0, errNoFaces
		}
		face := faces[0]
		faces = faces[1:]
		return face, nil
	})
	return result, faces, err
}

func TestTotals(t *testing.T) {
	for _, c := range []struct {
		notation      string
		faces, totals []int
	}{
		{"2d6", []int{1, 5}, []int{6}},
		{"4d6k3", []int{1, 5, 2, 6}, []int{13}},
		{"s8", []int{6, 5}, []int{6}},
		{"3s8", []int{6, 7, 2, 6, 6, 6, 6, 4}, []int{6, 7, 28}},
		{"3s6+2", []int{1, 5, 2, 6, 6, 6, 6, 4}, []int{4, 7, 30}},
		{"(s8+2)", []int{6, 5}, []int{8}},
		{"s8t6+4", []int{6, 5}, []int{10}},
		{"5e6+4", []int{1, 5, 2, 6, 6, 6, 6, 4, 4}, []int{5, 9, 6, 32, 8}},
		{"5e6t10+2", []int{1, 5, 2, 6, 6, 6, 6, 4, 4}, []int{3, 7, 4, 30, 6}},
		{"2d6+e8", []int{1, 5, 2}, []int{8}},
		{"4d6!t6", []int{1, 5, 2, 6, 6, 6, 6, 4}, []int{36}},
		{"t6:2d6+1", []int{1, 5}, []int{7}},
		{"t6:s8+2", []int{6, 5}, []int{8}},
		{"s8", []int{8, 8, 3, 2}, []int{19}},
		{"e4-4", []int{1}, []int{-3}},
		{"s12w10t8+2", []int{12, 1, 10, 10, 4}, []int{26}},
		{"d6!+d4!", []int{6, 2, 4, 4, 1}, []int{17}},
		{"2d7 + (5d4 * 2)", []int{5, 2, 4, 2, 1, 3, 3}, []int{33}},
		{"1d20--6", []int{20}, []int{26}},
		{"{1d6!, 1d8!}kh1", []int{6, 6, 1, 7}, []int{13}},
		{"2d6+5 + d8", []int{1, 1, 1}, []int{8}},
		{"5d6!!", []int{1, 1, 1, 1, 1}, []int{5}},
		{"{1d8!,1d6!}kh1", []int{8, 3, 5}, []int{11}},
		{"{1d4!,1d6!}kh1-2", []int{1, 1}, []int{-1}},
		{"(1d8e8,1d6e6)kh1", []int{8, 3, 5}, []int{11}},
		{"2d6e6+2", []int{6, 1, 3}, []int{12}},
		{"1w6", []int{4}, []int{4}},
		{"1d8x", []int{8, 8, 3}, []int{19}},
		{"{1d8x,1d6x}kh-2", []int{3, 6, 4}, []int{8}},
		{"sw8", []int{5, 6, 3}, []int{9}},
		{"2к6!", []int{6, 1, 4}, []int{11}},
		{"д8+2", []int{5}, []int{7}},
		{"s8", []int{3, 6, 4}, []int{10}},
		{"2s4", []int{3, 2, 5}, []int{3, 5}},
		{"2s8", []int{7, 5, 2}, []int{5, 7}},
		{"1d6 + -1", []int{1}, []int{0}},
		{"s8−2", []int{5, 3}, []int{3}},
		{"3xs8+1", []int{7, 2, 1, 3, 8, 1, 1}, []int{8, 4, 10}},
		{"d4+2e6*2", []int{3, 5, 1}, []int{13, 5}},
		{"3d6!k2", []int{6, 1, 2, 5}, []int{12}},
		{"{2d4,d6,3}kh2", []int{1, 1, 6}, []int{9}},
	} {
		result, left, err := rollWith(parsed(t, c.notation), c.faces...)
		require.NoError(t, err, c.notation)
		assert.Equal(t, c.totals, result.Totals, c.notation)
		assert.Empty(t, left, c.notation)
	}
}

func TestThrownDice(t *testing.T) {
	result, _, err := rollWith(parsed(t, "s8+{2d4,d6}kh+2d6k1"), 8, 3, 5, 1, 2, 4, 2, 2)
	require.NoError(t, err)
	assert.Equal(t, []dice.Thrown{
		{Sides: 8, Faces: []int{8, 3}},
		{Sides: 6, Faces: []int{5}, Wild: true, Dropped: true},
		{Sides: 4, Faces: []int{1}, Dropped: true},
		{Sides: 4, Faces: []int{2}, Dropped: true},
		{Sides: 6, Faces: []int{4}},
		{Sides: 6, Faces: []int{2}},
		{Sides: 6, Faces: []int{2}, Dropped: true},
	}, result.Dice)

	tie, _, err := rollWith(parsed(t, "s8"), 4, 4)
	require.NoError(t, err)
	assert.True(t, tie.Dice[1].Dropped, "the Wild Die counts only when it is higher")
}

func TestCriticalFailure(t *testing.T) {
	for _, c := range []struct {
		notation string
		faces    []int
		want     []bool
	}{
		{"s6+4", []int{1, 1}, []bool{true}},
		{"s6", []int{1, 2}, []bool{false}},
		{"s6", []int{6, 1, 1}, []bool{false}},
		{"s6+d6", []int{1, 1, 5}, []bool{true}},
		{"2s6", []int{1, 1, 1}, []bool{true, true}},
		{"2s6", []int{1, 5, 1}, []bool{false, false}},
		{"2xs6", []int{1, 1, 1, 3}, []bool{true, false}},
		{"e6", []int{1}, []bool{false}},
		{"{d4!,d6!}kh1", []int{1, 1}, []bool{false}},
	} {
		result, _, err := rollWith(parsed(t, c.notation), c.faces...)
		require.NoError(t, err)
		assert.Equal(t, c.want, result.Critical, "%s %v", c.notation, c.faces)
	}
}

func TestRollRefusals(t *testing.T) {
	_, _, err := rollWith(parsed(t, "2d6"), 3)
	assert.Same(t, errNoFaces, err)

	for _, face := range []int{0, -1, 9} {
		_, left, err := rollWith(parsed(t, "s8"), face, 2)
		assert.Equal(t, &dice.Error{Reason: dice.BadFace, Notation: "s8", Face: face, Sides: 8}, err)
		assert.Equal(t, []int{2}, left, "no face is asked for after a fault")
	}

	aces := slices.Repeat([]int{2}, dice.MaxAces)
	_, _, err = rollWith(parsed(t, "d2!"), append(aces, 1)...)
	require.NoError(t, err)
	_, _, err = rollWith(parsed(t, "d2!"), append(aces, 2, 1)...)
	assert.Equal(t, dice.TooManyAces, refusal(t, err).Reason)

	_, _, err = rollWith(parsed(t, "d1000!*1000000"), 1000, 1)
	assert.Equal(t, dice.TotalTooBig, refusal(t, err).Reason)
}

func TestRaises(t *testing.T) {
	for total, want := range map[int]int{-9: 0, 3: 0, 4: 0, 7: 0, 8: 1, 11: 1, 12: 2} {
		assert.Equal(t, want, dice.Raises(total, 4), total)
	}
}
