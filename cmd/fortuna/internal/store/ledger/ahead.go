package ledger

import "github.com/fortuna/fortuna/events"

// aheadBytes is about how much of an export is decoded at a time.
const aheadBytes = 128 << 10

// arrival is what one read of an export gave.
type arrival struct {
	record events.Record
	line   int
	entry  events.Entry
	// unread is the reader's error, and undecoded that of decodeWhole.
	unread, undecoded error
}

// decodeAhead reads an export, and decodes one batch on another core while the one before is used.
type decodeAhead struct {
	reader *events.Reader
	ready  []arrival
	coming chan []arrival
}

// next goes on giving the reader's error, once it has come to that.
func (d *decodeAhead) next() *arrival {
	if d.coming == nil {
		d.fetch()
	}
	if len(d.ready) == 0 {
		d.ready = <-d.coming
		d.fetch()
	}
	first := &d.ready[0]
	d.ready = d.ready[1:]
	return first
}

func (d *decodeAhead) fetch() {
	var batch []arrival
	for size := 0; size < aheadBytes; {
		record, err := d.reader.Next()
		batch, size = append(batch, arrival{record: record, line: d.reader.Line(), unread: err}), size+len(record)
		if err != nil {
			break
		}
	}
	decoded := make(chan []arrival, 1)
	d.coming = decoded
	go func() {
		for i := range batch {
			if a := &batch[i]; a.unread == nil {
				a.entry, a.undecoded = decodeWhole(a.record)
			}
		}
		decoded <- batch
	}()
}
