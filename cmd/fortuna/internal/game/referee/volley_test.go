package referee

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/figures"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/refusal"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/combat"
	"github.com/fortuna/fortuna/rules/traits"
)

func burstAt(targets ...string) Attack {
	return Attack{Name: "Ira", Target: targets[0], Also: targets[1:], Weapon: "Gun", Rate: new(3)}
}

func TestAutomaticFire(t *testing.T) {
	tb := armoury(t, "")
	// The Wild Die takes the place of the 2, so of the shot at the thugs.
	made := tb.do(burstAt("Baron", "Thugs"), faces(8, 2, 2, 5, 6, 1))
	is(tb, made.named(), modifiers{"automatic-fire": -2})
	is(tb, tb.hits(), "Baron! Thugs")
	is(tb, *tb.who("Ira").Weapons[0].Ammo, 41)

	tb = armoury(t, "+rock-and-roll +marksman")
	still := burstAt("Baron")
	still.Options, still.Rate = []combat.Option{"still"}, new(2)
	is(tb, figures.Sum(tb.do(still).roll().Modifiers), 0)
	is(tb, *tb.who("Ira").Weapons[0].Ammo, 44)
}

func TestHitsAreAnsweredInOneLine(t *testing.T) {
	tb := armoury(t, "")
	tb.do(burstAt("Thugs.1", "Thugs.3", "Baron"), total(4, 4, 4))
	tb.refuses(refusal.TooManyFaces, Resolve{}, rolled(9, 9, 9, 9))
	is(tb, len(all[*events.DamageTaken](tb.do(Resolve{}, rolled(9, 5)))), 2)
	is(tb, tb.hits(), "Baron")
	is(tb, figures.Member(tb.who("Thugs"), 1).Out(), true)
	is(tb, figures.Member(tb.who("Thugs"), 3).Condition.Shaken, 1)
}

func TestABennyRerollsEveryDieAndMoreHitsStand(t *testing.T) {
	tb := armoury(t, "")
	tb.do(burstAt("Baron"), total(12, 1, 1))
	tb.do(Reroll{Name: "Ira"}, total(4, 5, 2))
	is(tb, tb.hits(), "Baron Baron")
	tb.do(Reroll{Name: "Ira"}, total(20, 3, 3))
	is(tb, tb.hits(), "Baron Baron")
	tb.do(Reroll{Name: "Ira"}, total(4, 8, 3))
	is(tb, tb.hits(), "Baron Baron!")
	is(tb, *tb.who("Ira").Weapons[0].Ammo, 41)
}

func TestLuckTurnsTheBestMissOrDodgesOneHit(t *testing.T) {
	tb := armoury(t, "")
	tb.do(burstAt("Baron", "Thugs"), total(1, 3, 2))
	tb.do(after("Ira"), rolled(7))
	is(tb, tb.hits(), "Thugs")
	tb.do(Skip{}, why)

	tb.do(Attack{Name: "Thugs", Target: "Ira", Damage: "2d6", Stopping: new(4), Count: new(3)}, total(4, 4, 2))
	tb.do(LuckBefore{LuckCall: LuckCall{Name: "Ira", Dodge: true, Aware: true}, Grade: 1}, rolled(7))
	is(tb, tb.owed(), "Thugs:damage Ira:stopping")
}

func TestAGroupGangsUpOnEachTarget(t *testing.T) {
	tb := armoury(t, "")
	gang := Attack{Name: "Thugs", Target: "Ira", Damage: "str+d4", Count: new(3)}
	made := tb.do(gang, rolled(4, 3, 2))
	is(tb, made.roll().Dice, "3e6")
	is(tb, made.roll().Totals, []int{6, 5, 4})
	is(tb, tb.hits(), "Ira")
	tb.do(Skip{}, why)

	// Two on Ira have +1 against her Parry of 6, and one on the baron nothing against 5.
	gang.Also = []string{"Baron"}
	tb.do(gang, rolled(5, 4, 4))
	is(tb, tb.hits(), "Ira")
	gang.Also, gang.GangUp = nil, new(0)
	is(tb, tb.do(gang).named(), modifiers{})
}

func TestAGroupsShareInAChaseCountsEveryAttacker(t *testing.T) {
	tb := armoury(t, "")
	tb.do(StartChase{Pursuers: []string{"Thugs"}, Quarry: []string{"Ira", "Baron"}})
	tb.holds("Thugs", "KH")
	tb.holds("Ira", "5H")
	tb.holds("Baron", "6H")
	volley := func(count int) Attack { return Attack{Name: "Thugs", Target: "Ira", Damage: "2d6", Count: &count} }
	tb.forbids(refusal.ShareUsed, volley(3))
	tb.do(volley(2))
	tb.forbids(refusal.ShareUsed, volley(1))
}

func TestFrenzyAndSweep(t *testing.T) {
	for words, penalty := range map[string]int{"+frenzy +sweep": -2, "+frenzy +improved-frenzy +sweep +improved-sweep": 0} {
		tb := armoury(t, words)
		made := tb.do(swing("Sabre", "frenzy"), total(3, 4))
		is(tb, []any{made.roll().Dice, figures.Sum(made.roll().Modifiers)}, []any{"2s8", penalty})

		tb.gifted("Duellist", "npc fighting=d12")
		sweep := Attack{Name: "Ira", Target: "Duellist", Also: []string{"Baron", "Thugs.2"}, Weapon: "Sabre", Options: []combat.Option{"sweep"}}
		is(tb, figures.Sum(tb.do(sweep, total(7)).roll().Modifiers), penalty)
		is(tb, tb.hits(), "Baron Thugs.2")
		tb.do(Reroll{Name: "Ira"}, total(9))
		require.ElementsMatch(t, []string{"Duellist", "Baron!", "Thugs.2!"}, strings.Fields(tb.hits()))
	}
}

func TestAGrenade(t *testing.T) {
	tb := armoury(t, "")
	tb.arm("Grenade", "3d6", EditWeapon{Area: new(true)})
	tb.hurt("Thugs.2", 20)
	throw := Attack{Name: "Ira", Target: "Thugs", Dive: []string{"Baron"}, Weapon: "Grenade", Options: []combat.Option{"cover:medium"}}
	made := tb.do(throw, rolled(4))
	is(tb, all[*events.RollMade](made)[0].Trait, traits.Throwing)
	is(tb, tb.hits(), "Thugs.1 Thugs.3 Thugs.4 Baron")
	tb.refuses(refusal.DiveFirst, Resolve{Name: "Ira"}, rolled(6, 7, 11, 11))
	is(tb, tb.do(Resolve{}, rolled(5)).named(), modifiers{"dive": -2})
	is(tb, tb.hits(), "Thugs.1 Thugs.3 Thugs.4 Baron")
	tb.do(Reroll{Name: "Baron"}, rolled(7))
	taken := all[*events.DamageTaken](tb.do(Resolve{}, rolled(6, 7, 11)))
	is(tb, taken[0].Toughness, 7)
	is(tb, []int{tb.who("Thugs").Heads(), tb.condition("Thugs").Shaken}, []int{2, 1})
	is(tb, tb.owed(), "")
}

func TestDamageToSeveralIsRolledForEach(t *testing.T) {
	tb := armoury(t, "")
	blast := Damage{Target: "Baron", Also: []string{"Thugs.1", "Ira"}, Dice: "2d6"}
	tb.refuses(refusal.NoDiceFor, blast, rolled(9, 4))
	tb.do(blast, rolled(9, 4, 13))
	is(tb, []int{tb.condition("Baron").Wounds, tb.condition("Thugs").Shaken, tb.condition("Ira").Wounds}, []int{1, 0, 2})
	tb.do(Soak{Name: "Baron"}, total(4))
	is(tb, tb.condition("Baron").Wounds, 0)
}

func TestAnAreaWeaponIsThrownUnlessItFires(t *testing.T) {
	tb := alley(t)
	for want, weapon := range map[traits.Name]EditWeapon{
		traits.Throwing: {Weapon: "Grenade", Ammo: new(3)},
		traits.Shooting: {Weapon: "Launcher", Ammo: new(3), RateOfFire: new(1)},
	} {
		weapon.Name, weapon.New, weapon.Damage, weapon.Area = "Vera", true, new("3d6"), new(true)
		tb.do(weapon)
		is(tb, all[*events.RollMade](tb.do(Attack{Name: "Vera", Target: "Boss", Weapon: weapon.Weapon}, total(2)))[0].Trait, want)
	}
}
