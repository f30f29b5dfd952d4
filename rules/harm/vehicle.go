package harm

// CollisionDice returns how many acing d6 a collision at this speed does.
func CollisionDice(speed int) int { return max(0, speed) / 5 }

// Mishap is a result of the Out of Control or the Critical Hit table.
type Mishap string

// Out of Control results, then Critical Hits.
const (
	RollOver Mishap = "roll-over"
	Spin     Mishap = "spin"
	Skid     Mishap = "skid"
	Slip     Mishap = "slip"
	Flip     Mishap = "flip"

	Scratch    Mishap = "scratch"
	Engine     Mishap = "engine"
	Locomotion Mishap = "locomotion"
	Controls   Mishap = "controls"
	Chassis    Mishap = "chassis"
	Crew       Mishap = "crew"
	Weapon     Mishap = "weapon"
	Wrecked    Mishap = "wrecked"
)

// OutOfControl reads a 2d6 total on the Out of Control table.
func OutOfControl(total int) Mishap {
	switch {
	case total <= 2:
		return RollOver
	case total <= 4:
		return Spin
	case total <= 9:
		return Skid
	case total <= 11:
		return Slip
	}
	return Flip
}

// CriticalHit reads a 2d6 total on the Critical Hit table.
func CriticalHit(total int) Mishap {
	table := [...]Mishap{
		2: Scratch, 3: Engine, 4: Locomotion, 5: Controls, 6: Chassis, 7: Chassis, 8: Chassis,
		9: Crew, 10: Crew, 11: Weapon, 12: Wrecked,
	}
	return table[min(max(total, 2), 12)]
}
