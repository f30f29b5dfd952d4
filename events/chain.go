package events

// Chain checks that entries follow one another. The zero Chain expects entry 1.
type Chain struct {
	// Length is the number of the latest entry, and Head is its hash.
	Length int
	Head   Hash
}

// Add makes e the head, or fails with a [*DamageError] and changes nothing.
// It reads only e's Number, Previous and Hash, so [Record.Header] and
// [Record.Hash] are enough to check a chain of any version.
func (c *Chain) Add(e Entry) error {
	switch {
	case e.Number != c.Length+1:
		return &DamageError{Entry: c.Length + 1, Kind: OutOfOrder}
	case e.Previous != c.Head:
		return &DamageError{Entry: e.Number, Kind: BrokenLink}
	}
	c.Length, c.Head = e.Number, e.Hash
	return nil
}
