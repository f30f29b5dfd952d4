package projections

import (
	"bytes"
	"errors"

	"github.com/go-json-experiment/json"

	"github.com/fortuna/fortuna/events"
)

// snapshotVersion changes whenever State or a fold does.
const snapshotVersion = 1

// snapshot is a JSON line. The window's records follow it as they are, so
// that loading decodes none of them.
type snapshot struct {
	Version   int
	Length    int
	Head      events.Hash
	Now, Base State
	Opening   bool
	Counters  map[events.ID]int
	Numbers   []int
	Sizes     []int
}

var errSnapshot = errors.New("not a snapshot of this release")

// MarshalBinary returns a snapshot. It holds secrets, and is a cache: another
// release may refuse it, and the history is then folded again.
func (t *Timeline) MarshalBinary() ([]byte, error) {
	s := snapshot{
		Version: snapshotVersion, Length: t.length, Head: t.head,
		Now: t.now, Base: t.base, Opening: t.opening, Counters: t.counters,
	}
	for _, l := range t.window {
		s.Numbers, s.Sizes = append(s.Numbers, l.number), append(s.Sizes, len(l.record))
	}
	data, err := json.Marshal(s, json.OmitZeroStructFields(true), json.Deterministic(true))
	if err != nil {
		return nil, err
	}
	parts := [][]byte{data, {'\n'}}
	for _, l := range t.window {
		parts = append(parts, l.record)
	}
	return bytes.Join(parts, nil), nil
}

// UnmarshalBinary replaces the timeline with a snapshot.
func (t *Timeline) UnmarshalBinary(data []byte) error {
	line, rest, _ := bytes.Cut(data, []byte{'\n'})
	var s snapshot
	if err := json.Unmarshal(line, &s, json.RejectUnknownMembers(true)); err != nil {
		return errors.Join(errSnapshot, err)
	}
	if s.Version != snapshotVersion || len(s.Numbers) != len(s.Sizes) {
		return errSnapshot
	}
	rest = bytes.Clone(rest)
	var window []live
	for i, size := range s.Sizes {
		if size < 0 || size > len(rest) {
			return errSnapshot
		}
		window, rest = append(window, live{number: s.Numbers[i], record: rest[:size:size]}), rest[size:]
	}
	*t = Timeline{
		length: s.Length, head: s.Head, now: s.Now, base: s.Base,
		window: window, opening: s.Opening, counters: s.Counters,
	}
	return nil
}
