package events

import "slices"

// Mending is a way to change an earlier entry.
type Mending string

// The mendings. Each but the last two decides the later commands again.
const (
	// MendingAmend gives the entry other dice or cards, or one more modifier.
	MendingAmend Mending = "amend"
	// MendingInstead puts another command in its place.
	MendingInstead Mending = "instead"
	// MendingBefore puts a command in before it, under the mending's own number.
	MendingBefore Mending = "before"
	// MendingRemove takes it out.
	MendingRemove Mending = "remove"
	// MendingSupply gives it the dice that an earlier mending left it short of.
	MendingSupply Mending = "supply"
	// MendingUndo takes back a mending, or an entry that a mending has retold.
	MendingUndo Mending = "undo"
	// MendingRedo takes back an undo or a removal.
	MendingRedo Mending = "redo"
)

// EntryMended says that its entry is a mending. Such an entry is flat: an
// [EntryUndone] for each entry that it voids, this event, any reason, and then
// what now stands in their place, each [Part] led by an [EntryRetold].
type EntryMended struct {
	How   Mending `json:"how"`
	Entry int     `json:"entry"`
}

// EntryRetold leads the events that an entry now has, up to the next
// EntryRetold or the mending's own [CommandGiven].
type EntryRetold struct {
	// Entry is the number that people know it by.
	Entry int `json:"entry"`
	// Before is the entry that it was put in before, if it was.
	Before int `json:"before,omitzero"`
	// By lists the mendings that named it, or changed what players see of it.
	By []int `json:"by,omitempty"`
	// Dropped means that it was taken out, or no longer applies.
	Dropped bool `json:"dropped,omitzero"`
	// Awaits is an owed step, after which the dropped entry is decided again.
	// Lacks is the dice that it needs, if that step is to supply them.
	Awaits ID     `json:"awaits,omitzero"`
	Lacks  string `json:"lacks,omitzero"`
}

// DiceThrown adds dice to those that a mending has kept for the next roll.
type DiceThrown struct {
	// By is zero for the GM.
	By   ID   `json:"by,omitzero"`
	Roll Roll `json:"roll"`
}

// Type implements [Payload].
func (*EntryMended) Type() Type { return "entry-mended" }

// Type implements [Payload].
func (*EntryRetold) Type() Type { return "entry-retold" }

// Type implements [Payload].
func (*DiceThrown) Type() Type { return "dice-thrown" }

// Part is the events of one command, under the number that people know.
type Part struct {
	EntryRetold
	Events []Event
}

// Voids lists the entries that e voids, latest first.
func (e Entry) Voids() []int {
	var voided []int
	for _, event := range e.Events {
		undone, ok := event.Data.(*EntryUndone)
		if !ok {
			break
		}
		voided = append(voided, undone.Entry)
	}
	return voided
}

// Mended returns what e mends, or nil if it is no mending.
func (e Entry) Mended() *EntryMended {
	for _, event := range e.Events {
		if _, undone := event.Data.(*EntryUndone); !undone {
			mended, _ := event.Data.(*EntryMended)
			return mended
		}
	}
	return nil
}

// Command returns what was asked for, or nil if e does not record it.
func (e Entry) Command() *CommandGiven { return Part{Events: e.Events}.Command() }

// Command returns what was asked for, or nil if p does not record it.
func (p Part) Command() *CommandGiven {
	if len(p.Events) == 0 {
		return nil
	}
	given, _ := p.Events[len(p.Events)-1].Data.(*CommandGiven)
	return given
}

// Own returns a mending's own events: its kind, any reason and its command. Of
// any other entry it returns them all.
func (e Entry) Own() []Event {
	if e.Mended() == nil {
		return e.Events
	}
	own := e.Events[len(e.Voids()):]
	if i := slices.IndexFunc(own, func(event Event) bool { _, retold := event.Data.(*EntryRetold); return retold }); i >= 0 {
		return slices.Concat(own[:i], own[len(own)-1:])
	}
	return own
}

// Parts returns what e adds to the state, in order: its own events, those that
// a mending tells anew, or nothing for a plain undo. They share e's memory.
func (e Entry) Parts() []Part { return e.appendParts(make([]Part, 0, 1)) }

// appendParts is apart so that Parts is inlined, and the usual one part needs no allocation.
func (e *Entry) appendParts(parts []Part) []Part {
	if e.Mended() == nil {
		if len(e.Voids()) > 0 {
			return nil
		}
		return append(parts, Part{EntryRetold{Entry: e.Number}, e.Events})
	}
	start := 0
	for i, event := range e.Events[:len(e.Events)-1] {
		if retold, ok := event.Data.(*EntryRetold); ok {
			parts, start = append(parts, Part{EntryRetold: *retold}), i+1
		} else if len(parts) > 0 {
			parts[len(parts)-1].Events = e.Events[start : i+1 : i+1]
		}
	}
	return parts
}
