package referee

import (
	"cmp"
	"slices"

	"github.com/fortuna/fortuna/events"
)

// idKey is what an ID is matched by, when a command is decided again.
type idKey struct {
	kind    events.Type
	who     events.ID
	purpose string
	// detail tells apart several of one kind, such as the hits of one burst.
	detail string
}

type oldID struct {
	idKey
	id   events.ID
	used bool
}

// The IDs that are not an event's own.
const (
	stepID     events.Type = "step"
	newcomerID events.Type = "newcomer"
)

func eventKey(data events.Payload) idKey {
	key := idKey{kind: data.Type()}
	switch e := data.(type) {
	case *events.RollMade:
		key.who, key.purpose, key.detail = e.By, string(e.Purpose), string(e.Step[:])+string(e.Against[:])
	case *events.LuckRolled:
		key.who, key.purpose = e.Character, string(e.Kind)
	}
	return key
}

func stepKey(step events.Step) idKey {
	return idKey{kind: stepID, who: step.By, purpose: string(step.Kind), detail: string(step.Against[:])}
}

func newcomerKey(kind, name string) idKey {
	return idKey{kind: newcomerID, purpose: kind, detail: name}
}

// noteIDs takes in the IDs of a telling, but for those that it has already.
func (r *recall) noteIDs(told []events.Event) {
	known := len(r.ids)
	r.ids = slices.Grow(r.ids, len(told)+1)
	note := func(key idKey, id events.ID) {
		if !slices.ContainsFunc(r.ids[:known], func(old oldID) bool { return old.id == id }) {
			r.ids = append(r.ids, oldID{idKey: key, id: id})
		}
	}
	for _, event := range told {
		note(eventKey(event.Data), event.ID)
		switch e := event.Data.(type) {
		case *events.StepOwed:
			note(stepKey(e.Step), e.Step.ID)
		case *events.CharacterAdded:
			note(newcomerKey("character", e.Sheet.Name), e.Character)
		case *events.VehicleAdded:
			note(newcomerKey("vehicle", e.Sheet.Name), e.Vehicle)
		}
	}
}

func (r *recall) hasID(key idKey) bool {
	return slices.ContainsFunc(r.ids, func(old oldID) bool { return old.idKey == key })
}

// noteFresh takes in the IDs that a telling on record was given anew. They are
// kept apart, so that a check matches the old ones just as the mending did.
func (r *recall) noteFresh(told []events.Event) {
	all := recall{ids: slices.Clip(r.ids)}
	all.noteIDs(told)
	r.fresh = all.ids[len(r.ids):]
}

// freshID returns a new ID: in the check of a mending, the one on record.
func (g *game) freshID(key idKey) events.ID {
	for _, exact := range []bool{true, false} {
		for i := range g.recall.fresh {
			if one := &g.recall.fresh[i]; !one.used && one.isLike(key) && (!exact || one.detail == key.detail) {
				one.used = true
				return one.id
			}
		}
	}
	return g.supplies.NewID()
}

func (k idKey) isLike(other idKey) bool {
	return k.kind == other.kind && k.who == other.who && k.purpose == other.purpose
}

// newID returns the ID that this thing had before, or else a new one. The only
// one of its kind keeps its ID whatever its detail, as when a hit gets another
// target or a name is spelt anew.
func (g *game) newID(key idKey) events.ID {
	if g.recall == nil {
		return g.supplies.NewID()
	}
	var like *oldID
	alike := 0
	for i := range g.recall.ids {
		old := &g.recall.ids[i]
		if !old.isLike(key) {
			continue
		}
		if like, alike = cmp.Or(like, old), alike+1; !old.used && old.detail == key.detail {
			like, alike = old, 1
			break
		}
	}
	if alike != 1 || like.used {
		return g.freshID(key)
	}
	like.used = true
	return like.id
}

// reserve keeps an ID that is in use again from going to something else.
func (r *recall) reserve(id events.ID) {
	if r == nil {
		return
	}
	for _, list := range [][]oldID{r.ids, r.fresh} {
		for i := range list {
			list[i].used = list[i].used || list[i].id == id
		}
	}
}
