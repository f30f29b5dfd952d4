package luck

// The grades of an event that a player asks luck for.
const (
	Likely     = 1
	Unlikely   = 2
	Incredible = 3
)

// Failure describes the failed roll that luck is called on after.
type Failure struct {
	// Miss is the target number less the total.
	Miss     int
	Target   int
	Critical bool
	// Repeat means luck was already called on for this trait in this scene.
	Repeat bool
}

// Grade derives the grade from the failure, before any Edge.
func (f Failure) Grade() int {
	switch {
	case f.Critical || f.Miss >= 5:
		return Incredible
	case f.Miss >= 3, f.Repeat, f.Miss == 2 && f.Target <= 5:
		return Unlikely
	}
	return Likely
}
