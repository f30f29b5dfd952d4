package harm

// Injury is a result of the Injury table.
type Injury string

// The injuries. A second injury to one leg means One Leg, and a second
// LostEye means Blind.
const (
	Unmentionables Injury = "unmentionables"
	LeftArm        Injury = "left-arm"
	RightArm       Injury = "right-arm"
	Broken         Injury = "broken"
	Battered       Injury = "battered"
	Busted         Injury = "busted"
	LeftLeg        Injury = "left-leg"
	RightLeg       Injury = "right-leg"
	Scar           Injury = "scar"
	LostEye        Injury = "lost-eye"
	BrainDamage    Injury = "brain-damage"
)

// Injuries returns the row of the Injury table for a 2d6 total. Where it holds
// more than one injury, a d6 picks among them in equal shares.
func Injuries(total int) []Injury {
	switch {
	case total <= 2:
		return []Injury{Unmentionables}
	case total <= 4:
		return []Injury{LeftArm, RightArm}
	case total <= 9:
		return []Injury{Broken, Battered, Busted}
	case total == 10:
		return []Injury{LeftLeg, RightLeg}
	}
	return []Injury{Scar, LostEye, BrainDamage}
}
