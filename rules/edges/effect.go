package edges

import "github.com/fortuna/fortuna/rules/traits"

// Effect is one thing that an Edge or a Hindrance changes.
type Effect struct {
	On    Stat
	Value int
	// When must all hold. The zero value is always.
	When Circumstance
	// Basic means that it applies without the core rules too.
	Basic bool
}

// Stat is what an effect changes: a trait or a figure, by its [traits.Name],
// or one of the constants, whose capitals no such name has.
type Stat string

// Stats whose value adds to a roll.
const (
	AnyRoll        Stat = "Any roll" // of a trait
	LuckRoll       Stat = "Luck roll"
	Reroll         Stat = "Reroll"
	Unshake        Stat = "Unshake"
	NaturalHealing Stat = "Natural healing"
	ResistWill     Stat = "Resist a test of will"
	Attack         Stat = "Attack"
	Attacked       Stat = "Attacked" // the roll of whoever attacks the holder
)

// Stats whose value is how much of a penalty, or of a foe's bonus, is cancelled.
const (
	Wounds        Stat = "Wounds"
	Unskilled     Stat = "Unskilled"
	OffHand       Stat = "Off hand"
	TwoWeapons    Stat = "Two weapons"
	Running       Stat = "Running"
	AutomaticFire Stat = "Automatic fire"
	GangUp        Stat = "Gang up"
	// These three are also moves that need their Edge, even at a value of 0.
	Frenzy        Stat = "Frenzy"
	Sweep         Stat = "Sweep"
	Counterattack Stat = "Counterattack"
)

// Stats whose value is a die's sides.
const (
	RunningDie Stat = "Running die" // 0 for no running
	DamageDie  Stat = "Damage die"  // one more
	RaiseDie   Stat = "Raise die"
)

// Stats with a meaning of their own. Those with no note are had or not, and their value is 1.
const (
	Cards        Stat = "Cards"    // how many more are drawn in a fight, of which the best is kept
	Redraw       Stat = "Redraw"   // the highest rank that is drawn again in a fight
	Aim          Stat = "Aim"      // what is gained without aiming
	MaxPace      Stat = "Max Pace" // the Pace that cannot be passed
	WinsTies     Stat = "Wins ties"
	RerollDamage Stat = "Reroll damage"
	DoubleDamage Stat = "Double damage"
	CheatDeath   Stat = "Cheat death"
	SoakVehicle  Stat = "Soak for a vehicle"
	// HouseLuck marks an Edge that package luck applies.
	HouseLuck Stat = "House luck"
)

// Circumstance is a set of things that hold for a roll.
type Circumstance uint

// The circumstances.
const (
	// Named means that the GM says that this Edge applies.
	Named Circumstance = 1 << iota
	// Melee, Ranged and Unarmed are said of an attack.
	Melee
	Ranged
	Unarmed
	// Still means that the attacker has not moved.
	Still
	// Trademark means an attack with the character's Trademark Weapon.
	Trademark
	// Unaware and Giant are said of the target; a giant is 3 or more Sizes larger.
	Unaware
	Giant
	// Joker means that the holder acts on one.
	Joker
	// Incapacitation means the roll for being Incapacitated.
	Incapacitation
	// SmartsSkill means a skill that is linked to Smarts.
	SmartsSkill
)

// effects reads as a sentence in the tables: plus(2, "notice").when(Named).
type effects []Effect

func plus(value int, names ...traits.Name) effects {
	var list effects
	for _, name := range names {
		list = append(list, Effect{On: Stat(name), Value: value})
	}
	return list
}

func gives(on Stat, value int) effects { return effects{{On: on, Value: value}} }

func charisma(value int) effects { return plus(value, "persuasion", "streetwise") }

func (list effects) and(more effects) effects { return append(list, more...) }

func (list effects) when(all Circumstance) effects {
	for i := range list {
		list[i].When = all
	}
	return list
}

func (list effects) basic() effects {
	for i := range list {
		list[i].Basic = true
	}
	return list
}
