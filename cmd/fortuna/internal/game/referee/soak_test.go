package referee

import (
	"testing"

	"github.com/fortuna/fortuna/events"
)

func TestALineOfHitsStopsForEachSoak(t *testing.T) {
	tb := alley(t)
	volley := Attack{Name: "Thugs", Target: "Vera", Also: []string{"Oleg"}, Damage: "2d6", Count: new(3)}
	tb.do(volley, total(4, 4, 4))
	// Oleg's hit costs Vera nothing, and her own second one would.
	is(tb, len(all[*events.DamageTaken](tb.do(Resolve{}, total(9, 9, 5)))), 2)
	tb.do(Soak{Name: "Oleg"}, total(4))
	tb.do(Soak{Name: "Vera"}, total(4))
	tb.do(Resolve{}, total(5))
	is(tb, []any{tb.condition("Vera"), tb.condition("Oleg"), tb.owed()}, []any{events.Condition{Shaken: 1}, events.Condition{}, ""})
}

func TestALineOfHitsGoesOnWhereNoSoakIsLost(t *testing.T) {
	tb := alley(t)
	twice := Attack{Name: "Thugs", Target: "Vera", Damage: "2d6", Count: new(2)}
	hits := func(first, second int) int {
		tb.do(twice, total(4, 4))
		return len(all[*events.DamageTaken](tb.do(Resolve{}, total(first, second))))
	}
	is(tb, hits(5, 9), 2)
	// The Soak for that last hit was passed over by typing these.
	is(tb, hits(2, 2), 2)
	tb.do(Reset{Name: "Vera"})
	tb.do(EndSession{})
	is(tb, hits(9, 9), 2)
}

func TestALineOfHitsStopsForAnAce(t *testing.T) {
	tb := roadrace(t, "core-rules")
	tb.edit("Ira", sheet("agility=d8 +ace"))
	tb.holds("Ira", "9S")
	tb.holds("Baron", "KS")
	tb.do(Attack{Name: "Baron", Target: "Truck", Damage: "2d6", Rate: new(2)}, total(4, 4))
	is(tb, len(all[*events.DamageTaken](tb.do(Resolve{Name: "Baron"}, total(16, 16)))), 1)
	tb.do(SoakForVehicle{Name: "Ira", Vehicle: "Truck"}, total(4))
	is(tb, tb.truck().Condition, events.VehicleCondition{})
}
