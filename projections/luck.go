package projections

import (
	"maps"

	"github.com/fortuna/fortuna/events"
)

// Luck is a character's luck now. It converts to a luck.Standing.
type Luck struct {
	Difficulty int
	SpareDays  int
}

func (s *Secret) apply(event events.Event) {
	if character, change, _ := event.Luck(); change != nil {
		if s.Luck == nil {
			s.Luck = make(map[events.ID]Luck)
		}
		s.Luck[character] = Luck{Difficulty: change.After, SpareDays: change.SpareDays}
	}
	switch e := event.Data.(type) {
	case *events.SessionStarted:
		if secret, open := event.Secret.(*events.SessionSeed); open {
			s.Seed = secret.Seed
		}
	case *events.SessionEnded:
		s.Seed = events.Hash{}
	case *events.LuckCheckCalled:
		if secret, open := event.Secret.(*events.LuckRise); open {
			s.Rises = withKey(s.Rises, e.Step, secret.Rise)
		}
	case *events.LuckRolled:
		s.forgetRise(e.Step)
	case *events.StepSkipped:
		s.forgetRise(e.Step.ID)
	case *events.StepDropped:
		s.forgetRise(e.Step.ID)
	}
}

func (s *Secret) forgetRise(step events.ID) {
	if _, ok := s.Rises[step]; !ok {
		return
	}
	s.Rises = maps.Clone(s.Rises)
	if delete(s.Rises, step); len(s.Rises) == 0 {
		s.Rises = nil
	}
}
