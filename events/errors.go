package events

import (
	"errors"
	"fmt"
)

// The refusals of [Encode] that a user's input can cause.
var (
	ErrTooLarge = errors.New("the entry is over 512 KiB")
	ErrNotUTF8  = errors.New("the entry holds text that is not UTF-8")
)

// DamageKind says what is wrong with a record, a file or a chain.
type DamageKind string

// The kinds of damage.
const (
	// NotExport is a file that does not begin with a record.
	NotExport DamageKind = "not-export"
	// TornLine is a file that stops in the middle of a line.
	TornLine DamageKind = "torn-line"
	// Malformed is a line that breaks the format.
	Malformed DamageKind = "malformed"
	// Oversized is a record over 512 KiB.
	Oversized DamageKind = "oversized"
	// BadSeal is a sealed line that was changed, moved, repeated or added.
	BadSeal DamageKind = "bad-seal"
	// OutOfOrder is an entry whose number is not the next one.
	OutOfOrder DamageKind = "out-of-order"
	// BrokenLink is an entry that does not name the hash of the one before it,
	// so one of the two was changed.
	BrokenLink DamageKind = "broken-link"
)

// DamageError says that history is not as it was written.
type DamageError struct {
	// Entry is the entry at fault, or 0 if its number cannot be read.
	Entry int
	// Line is the line of the file, or 0. Only a [Reader] knows it: for other
	// errors, a caller can fill it in from [Reader.Line].
	Line int
	Kind DamageKind
	// Err is the detail, if there is any. It may quote a sealed line.
	Err error
}

func (e *DamageError) Error() string {
	text := "damaged history"
	if e.Entry > 0 {
		text += fmt.Sprintf(" at entry %d", e.Entry)
	}
	if e.Line > 0 {
		text += fmt.Sprintf(" on line %d", e.Line)
	}
	text += ": " + string(e.Kind)
	if e.Err != nil {
		text += ": " + e.Err.Error()
	}
	return text
}

func (e *DamageError) Unwrap() error { return e.Err }

// TooNewError says that an entry needs a later release. It is not damage, and
// the entry must not be skipped.
type TooNewError struct{ Entry, Version int }

func (e *TooNewError) Error() string {
	return fmt.Sprintf("entry %d has format version %d, and this release reads up to %d", e.Entry, e.Version, Version)
}
