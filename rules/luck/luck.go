// Package luck is the arithmetic of the luck house rules: what a roll is made
// against, and how the difficulty moves.
package luck

import "github.com/fortuna/fortuna/rules/dice"

// Floor is where a luck difficulty starts, and the least it can be.
const Floor = 2

// Kind is what moves a difficulty.
type Kind string

// The four rulings, then the changes that nobody wins or loses.
const (
	Check     Kind = "check"
	After     Kind = "after"
	Before    Kind = "before"
	Bollywood Kind = "bollywood"

	Recovery   Kind = "recovery"
	Days       Kind = "days"
	Adjustment Kind = "adjustment"
)

// Standing is a character's luck at one moment.
type Standing struct {
	Difficulty int
	// SpareDays have passed without yet making up a recovery period.
	SpareDays int
}

// Move holds the inputs of one change.
type Move struct {
	Kind Kind
	// Amount is a Check's rise, the grade of After and Before, a Bollywood's
	// rating, the number of Days, or an Adjustment's signed size.
	Amount int
	// Total and Critical describe the luck roll of a ruling or a Recovery.
	Total    int
	Critical bool
	// Period is how many Days take off one point.
	Period int
}

// Outcome is what a Move comes to. Only a ruling has a Target.
type Outcome struct {
	Target  int
	Success bool
	Raises  int
	After   Standing
}

// Apply works out a move from this standing.
func (s Standing) Apply(m Move) Outcome {
	var out Outcome
	if s.Difficulty <= Floor {
		s.SpareDays = 0
	}
	switch m.Kind {
	case Check, Before:
		out.Target = s.Difficulty
		s.Difficulty += m.Amount
	case After:
		s.Difficulty += m.Amount
		out.Target = s.Difficulty
	case Bollywood:
		out.Target = s.Difficulty + max(0, m.Amount-3)
		s.Difficulty += m.Amount
	case Recovery:
		s.Difficulty -= max(0, m.Total) / 2
	case Days:
		days, period := s.SpareDays+m.Amount, max(1, m.Period)
		s.Difficulty -= days / period
		s.SpareDays = days % period
	case Adjustment:
		s.Difficulty += m.Amount
	}
	if s.Difficulty <= Floor {
		s = Standing{Difficulty: Floor}
	}
	out.After = s
	if out.Target > 0 && !m.Critical && m.Total >= out.Target {
		out.Success, out.Raises = true, dice.Raises(m.Total, out.Target)
	}
	return out
}
