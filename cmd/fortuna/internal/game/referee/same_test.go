package referee

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/fortuna/fortuna/events"
)

// spread fills every field, and calls leaf with each value that has no parts.
func spread(value reflect.Value, leaf func(reflect.Value)) {
	switch value.Kind() {
	case reflect.Pointer:
		if value.IsNil() {
			value.Set(reflect.New(value.Type().Elem()))
		}
		spread(value.Elem(), leaf)
	case reflect.Struct:
		for _, field := range value.Fields() {
			spread(field, leaf)
		}
	case reflect.Slice, reflect.Array:
		if value.Len() == 0 {
			value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		}
		for _, item := range value.Seq2() {
			spread(item, leaf)
		}
	default:
		leaf(value)
	}
}

func TestNoChangeToAnEventGoesUnseen(t *testing.T) {
	for _, part := range []any{
		new(events.RollMade), new(events.StepOwed), new(events.CardsDrawn), new(events.CharacterEdited), new(events.CommandGiven),
		new(events.ConditionChanged), new(events.LuckRolled), new(events.LuckCorrection), new(events.EffectBegan), new(events.SecretRoll),
	} {
		twin := reflect.New(reflect.TypeOf(part).Elem())
		spread(reflect.ValueOf(part), func(reflect.Value) {})
		spread(twin, func(reflect.Value) {})
		assert.True(t, identical(part, twin.Interface()), "%T", part)
		spread(twin, func(leaf reflect.Value) {
			switch {
			case leaf.CanInt():
				leaf.SetInt(1 << 30)
			case leaf.CanUint():
				leaf.SetUint(1 << (leaf.Type().Bits() - 1))
			case leaf.Kind() == reflect.Bool:
				leaf.SetBool(true)
			case leaf.Kind() == reflect.Map:
				leaf.Set(reflect.MakeMap(leaf.Type()))
			default:
				leaf.SetString("x")
			}
			assert.False(t, identical(part, twin.Interface()), "%T: %s", part, leaf.Type())
			leaf.SetZero()
		})
	}
}

func TestListsAndPartsThatAreMissingDiffer(t *testing.T) {
	one := []events.Modifier{{Value: 1}, {Value: 1}}
	assert.False(t, identical(&events.Roll{Modifiers: one}, &events.Roll{Modifiers: one[:1]}))
	assert.False(t, identical(&events.Roll{Modifiers: one[:0]}, &events.Roll{}))
	assert.False(t, identical(&events.RollMade{Damage: &events.Damage{}}, &events.RollMade{}))
	assert.False(t, identical(&events.RollMade{}, &events.RollMade{Damage: &events.Damage{}}))
	assert.False(t, identical(&events.FightEnded{}, &events.ChaseEnded{}))
	assert.False(t, identical(nil, nil))
}
