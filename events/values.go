package events

import (
	"errors"
	"fmt"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/fortuna/fortuna/rules/chase"
	"github.com/fortuna/fortuna/rules/harm"
	"github.com/fortuna/fortuna/rules/luck"
	"github.com/fortuna/fortuna/rules/powers"
	"github.com/fortuna/fortuna/rules/traits"
)

var errUnknownValue = errors.New("unknown value")

// closedValues makes decoding reject any value that the format does not list.
// A new value needs a new format version.
var closedValues = sync.OnceValue(func() *json.Unmarshalers {
	return json.JoinUnmarshalers(
		oneOf(Settings()...),
		oneOf(PresetSavage, PresetHouse),
		oneOf(RolePlayer, RoleNPC, RoleExtra, RoleGroup),
		oneOf(SourceTable, SourceRandom, SourceFair),
		oneOf(GivenFaces, GivenNatural, GivenTotal),
		oneOf(FactorGM, FactorDice, FactorUnskilled, FactorEdge, FactorWounds, FactorFatigue, FactorShaken,
			FactorJoker, FactorTerrain, FactorSpeed, FactorClimb, FactorVehicleWounds, FactorHelp,
			FactorComplication, FactorRange, FactorScope, FactorMultiAction, FactorProne,
			FactorSpecialization, FactorBiography, FactorPowerCost, FactorMaintained, FactorConcentration,
			FactorFaith),
		oneOf(PurposeTrait, PurposeDice, PurposeManeuver, PurposeAssist, PurposeAttack, PurposeSoak,
			PurposeCast, PurposeLuckRecovery, PurposeLuckCheck, PurposeCards, PurposeComplication,
			PurposeDamage, PurposeCollision, PurposeControl, PurposeOutOfControl, PurposeCriticalHit,
			PurposeCrew, PurposeUnshake, PurposeIncapacitation, PurposeInjury, PurposeInjuryDetail,
			PurposeBleeding, PurposeStopping, PurposeRoundsOut, PurposeMisfire, PurposeBacklash,
			PurposeHoldPowers, PurposeRepairTime, PurposeRepair),
		oneOf(ShuffleChase, ShuffleJoker, ShuffleEmpty, ShuffleGM),
		oneOf(SidePursuers, SideQuarry),
		oneOf(ExitLeft, ExitDisaster, ExitDown, ExitWrecked),
		oneOf(EndingEscaped, EndingQuarryOut, EndingPursuersOut, EndingCalled),
		oneOf(FateIncapacitated, FateBleeding, FateUnconscious, FateDead),
		oneOf(BennyDealt, BennyGiven, BennyJoker, BennySpent, BennyReroll, BennySoak, BennyUnshake, BennyEdge,
			BennyPower, BennyExpired),
		oneOf(PowerMaintained, PowerLost, PowerBroken),
		oneOf(traits.Novice, traits.Seasoned, traits.Veteran, traits.Heroic, traits.Legendary),
		oneOf(luck.Check, luck.After, luck.Before, luck.Bollywood, luck.Recovery, luck.Days, luck.Adjustment),
		oneOf(chase.Standard, chase.Extended, chase.Dogfight),
		oneOf(chase.Foot, chase.Mounted, chase.Land, chase.Air, chase.Water),
		oneOf(chase.OutOfRange, chase.Long, chase.Medium, chase.Short),
		oneOf(chase.Disaster, chase.MajorObstacle, chase.MinorObstacle, chase.Distraction),
		oneOf(harm.Permanent, harm.UntilHealed, harm.ForADay, harm.WithWound),
		oneOf(harm.Unmentionables, harm.LeftArm, harm.RightArm, harm.Broken, harm.Battered, harm.Busted,
			harm.LeftLeg, harm.RightLeg, harm.Scar, harm.LostEye, harm.BrainDamage),
		oneOf(harm.RollOver, harm.Spin, harm.Skid, harm.Slip, harm.Flip, harm.Scratch, harm.Engine,
			harm.Locomotion, harm.Controls, harm.Chassis, harm.Crew, harm.Weapon, harm.Wrecked),
		oneOf(powers.Magic, powers.Miracles, powers.Psionics, powers.WeirdScience, powers.SuperPowers),
	)
})

func oneOf[T ~string](values ...T) *json.Unmarshalers {
	quoted := make(map[string]T, len(values))
	for _, value := range values {
		quoted[`"`+string(value)+`"`] = value
	}
	return json.UnmarshalFromFunc(func(decoder *jsontext.Decoder, target *T) error {
		raw, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		value, ok := quoted[string(raw)]
		if !ok {
			return fmt.Errorf("%w %.40s", errUnknownValue, raw)
		}
		*target = value
		return nil
	})
}
