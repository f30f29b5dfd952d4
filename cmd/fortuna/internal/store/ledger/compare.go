package ledger

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"io"
	"time"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/store/stream"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/trouble"
	"github.com/fortuna/fortuna/events"
)

// reconcile compares the ends of the two copies, and tops up a journal that is
// behind. Anything else that is amiss is damage.
func (l *Ledger) reconcile(ctx context.Context) error {
	added, err := l.topUp(ctx)
	// On a shared server, being behind only means that someone else wrote.
	if added > 0 && !l.shared() && !l.held.journal.stuck {
		l.notify(trouble.Notice{Kind: trouble.JournalToppedUp, Entries: added})
	}
	return err
}

func (l *Ledger) topUp(ctx context.Context) (added int, err error) {
	h := l.held
	tail, from, err := h.journal.tail()
	if errors.Is(err, errNoTail) {
		return 0, &trouble.DamageError{Campaign: l.Name(), Kind: trouble.CopiesDiffer}
	}
	if err != nil {
		return 0, err
	}
	announced, _ := l.home.readHead()
	if err := l.expect(ctx, max(from, announced.Length)); err != nil {
		return 0, err
	}

	last := h.stream.Last()
	chain, step := events.Chain{Length: from - 1}, l.meter(last-from+1)
	err = h.stream.Read(ctx, from, last, func(data []byte) error {
		n, known := chain.Length+1, min(len(tail), len(data))
		if err := link(&chain, data); err != nil {
			return trouble.Blame(l.Name(), n, err)
		}
		if !bytes.Equal(tail[:known], data[:known]) || n == announced.Length && chain != announced {
			return &trouble.DamageError{Campaign: l.Name(), Kind: trouble.CopiesDiffer, Entry: n}
		}
		if tail = tail[known:]; known < len(data) {
			h.journal.write(data[known:])
			added++
		}
		step(n - from + 1)
		return nil
	})
	if err != nil {
		return 0, err
	}
	if len(tail) > 0 {
		return 0, &trouble.DamageError{Campaign: l.Name(), Kind: trouble.CopiesDiffer, Entry: last}
	}
	l.agreed(chain)
	if announced != h.head {
		l.home.writeHead(h.head)
	}
	return added, nil
}

// expect checks that the stream is whole, and has at least length entries.
func (l *Ledger) expect(ctx context.Context, length int) error {
	st := l.held.stream
	// A cluster's new leader may need a moment to apply what the old one stored.
	for tries := 0; st.Last() < length && st.Replicas() > 1 && tries < 10; tries++ {
		time.Sleep(100 * time.Millisecond)
		if err := st.Refresh(ctx); err != nil {
			return err
		}
	}
	if err := st.Check(); err != nil {
		return err
	}
	if st.Last() < length {
		return &stream.GapError{Sequence: st.Last() + 1}
	}
	return nil
}

// Compare reads both copies in full, trusting no cache, and calls yield with
// each record that they agree on. It stops with a *DamageError where they
// differ. It keeps the lock, so yield must not block. Where they agree, it
// leaves the chain, decoding and the seals to yield.
func (l *Ledger) Compare(ctx context.Context, yield func(events.Record) error) error {
	if err := l.acquire(ctx); err != nil {
		return err
	}
	defer l.pin()()
	j := l.held.journal
	second := bufio.NewReaderSize(io.NewSectionReader(j.file, 0, j.size), maxRecord)
	n, step := 0, l.meter(l.held.head.Length)
	var previous events.Record
	err := l.held.stream.Read(ctx, 1, l.held.head.Length, func(record []byte) error {
		n++
		data, err := second.Peek(min(len(record), maxRecord))
		if err != nil && !errors.Is(err, io.EOF) {
			return l.diskError(err)
		}
		if len(record) == 0 || !bytes.Equal(data, record) {
			chain := events.Chain{Length: n - 1}
			if previous != nil {
				chain.Head = previous.Hash()
			}
			if err := link(&chain, record); err != nil {
				return trouble.Blame(l.Name(), n, err)
			}
			if behind := j.stuck && bytes.HasPrefix(record, data); !behind {
				return &trouble.DamageError{Campaign: l.Name(), Kind: trouble.CopiesDiffer, Entry: n}
			}
		}
		_, _ = second.Discard(len(data))
		step(n)
		previous = record
		return yield(record)
	})
	if extra, _ := second.Peek(1); err == nil && len(extra) > 0 {
		return &trouble.DamageError{Campaign: l.Name(), Kind: trouble.CopiesDiffer, Entry: n}
	}
	return streamDamage(l.Name(), err)
}
