package audit

import "github.com/fortuna/fortuna/projections"

// scratch is the memory for one short-lived copy of a state after another.
// Characters and vehicles are most of a state's size.
type scratch struct {
	characters []projections.Character
	vehicles   []projections.Vehicle
}

// copyOf returns a clone of state, which the next call spoils.
func (s *scratch) copyOf(state *projections.State) *projections.State {
	rest := *state
	rest.Characters, rest.Vehicles = nil, nil
	clone := rest.Clone()
	s.characters, s.vehicles = append(s.characters[:0], state.Characters...), append(s.vehicles[:0], state.Vehicles...)
	clone.Characters, clone.Vehicles = s.characters, s.vehicles
	return clone
}
