package events

import (
	"time"

	"github.com/oklog/ulid/v2"
)

// ID identifies an event, a character, a vehicle or an owed step.
// The zero ID means "nobody" or "nothing".
type ID = ulid.ULID

// Type is an event's stored name, such as "roll-made".
type Type string

// Payload is the public part of an event. Every Payload is a pointer to one of
// this package's event structs, so a projection is a type switch.
type Payload interface {
	// Type returns the name that the event is stored under.
	Type() Type
}

// Secret is the sealed part of an event: a pointer to the struct that the
// event's own comment names.
type Secret interface {
	sealed()
}

// Event is one thing that happened.
type Event struct {
	ID   ID
	Data Payload
	// Secret is nil if the event has no sealed line, or if this copy lacks it.
	Secret Secret
}

// Entry is what one command recorded.
type Entry struct {
	// Number counts from 1, and is the entry's sequence in its stream.
	Number int
	Time   time.Time
	// Previous is the hash of the entry before, and zero for the first.
	Previous Hash
	// Rules is the revision of the rules that made the entry.
	Rules  int
	Events []Event
	// Hash is this entry's own hash. Decoding fills it in; encoding ignores it.
	Hash Hash
}
