package events_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/fortuna/fortuna/events"
)

// sampleExport has entries that begin on lines 1, 2, 4 and 5, of 7 in all.
func sampleExport(t testing.TB) (text string, head events.Hash) {
	t.Helper()
	for i, list := range [][]events.Event{
		{startEvent()}, {luckEvent()}, {noteEvent("Пётр 🎲")}, {secretEvent("one"), secretEvent("two")},
	} {
		entry := entryOf(list...)
		entry.Number, entry.Previous = i+1, head
		record, err := events.Encode(entry)
		require.NoError(t, err)
		text, head = text+string(record), record.Hash()
	}
	return text, head
}

// checkExport reads as far as it can, and returns the good records joined.
func checkExport(source io.Reader) (good string, chain events.Chain, err error) {
	reader := events.NewReader(source)
	for {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return good, chain, nil
		} else if err != nil {
			return good, chain, err
		}
		entry, err := record.Decode()
		if err == nil {
			err = chain.Add(entry)
		}
		if err != nil {
			return good, chain, err
		}
		good += string(record)
	}
}

func TestReaderUndoesWhatEditorsDo(t *testing.T) {
	export, head := sampleExport(t)
	crlf := strings.ReplaceAll(export, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		text, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		require.NoError(t, err)
		return text
	}
	for name, text := range map[string]string{
		"as written":  export,
		"BOM":         "\ufeff" + export,
		"CRLF":        crlf,
		"blank lines": "\n" + strings.ReplaceAll(export, "\n", "\n \t\r\n\n") + " ",
		"no last LF":  strings.TrimSuffix(export, "\n"),
		"UTF-16LE":    utf16(unicode.LittleEndian),
		"UTF-16BE":    utf16(unicode.BigEndian),
	} {
		good, chain, err := checkExport(iotest.OneByteReader(strings.NewReader(text)))
		require.NoError(t, err, name)
		assert.Equal(t, export, good, name)
		assert.Equal(t, events.Chain{Length: 4, Head: head}, chain, name)
	}
}

func TestReaderCountsLines(t *testing.T) {
	export, _ := sampleExport(t)
	reader := events.NewReader(strings.NewReader("\n" + export))
	for _, want := range []int{2, 3, 5, 6} {
		_, err := reader.Next()
		require.NoError(t, err)
		assert.Equal(t, want, reader.Line())
	}
	for range 2 {
		_, err := reader.Next()
		assert.Equal(t, io.EOF, err)
	}
}

func TestDamageIsNamedAndPlaced(t *testing.T) {
	export, _ := sampleExport(t)
	l := linesOf([]byte(export))
	upTo := func(n int) string { return strings.Join(l[:n], "") }
	for name, c := range map[string]struct {
		text        string
		kind        events.DamageKind
		entry, line int
	}{
		"a spreadsheet":       {"entry,who\n1,Dan\n", events.NotExport, 0, 1},
		"other JSON":          {`{"id":"7","version":1}`, events.NotExport, 0, 1},
		"one endless line":    {strings.Repeat("x", 2<<20), events.NotExport, 0, 1},
		"torn at once":        {`{"`, events.TornLine, 1, 1},
		"torn public line":    {upTo(3) + l[3][:90], events.TornLine, 3, 4},
		"torn sealed line":    {upTo(2) + l[2][:50], events.TornLine, 2, 3},
		"one byte of public":  {upTo(3) + "{", events.TornLine, 3, 4},
		"one byte of sealed":  {upTo(6) + "{", events.TornLine, 4, 7},
		"zeros after a crash": {export + "\x00\x00\x00", events.TornLine, 5, 8},
		"bad first byte":      {"[" + export[1:], events.Malformed, 1, 1},
		"bad public start":    {upTo(2) + "[" + l[3][1:], events.Malformed, 3, 3},
		"bad sealed start":    {upTo(2) + "[" + l[2][1:], events.Malformed, 2, 3},
		"a stray remark":      {upTo(4) + "hello\n", events.Malformed, 4, 5},
		"an endless line":     {upTo(1) + strings.Repeat("x", 2<<20), events.Oversized, 2, 2},
		"entry dropped":       {upTo(1) + l[3], events.OutOfOrder, 2, 0},
		"entry repeated":      {upTo(1) + l[0], events.OutOfOrder, 2, 0},
		"entry rewritten":     {strings.Replace(export, "Пётр", "Иван", 1), events.BrokenLink, 4, 0},
	} {
		_, chain, err := checkExport(strings.NewReader(c.text))
		assert.Equal(t, events.DamageError{Entry: c.entry, Line: c.line, Kind: c.kind}, damageOf(t, err), name)
		assert.Equal(t, max(c.entry-1, 0), chain.Length, name)
	}
}

func TestReadFailureIsNotDamage(t *testing.T) {
	export, _ := sampleExport(t)
	failure := errors.New("disk failure")
	for _, size := range []int{0, 10, len(export) - 10, len(export)} {
		_, chain, err := checkExport(io.MultiReader(strings.NewReader(export[:size]), iotest.ErrReader(failure)))
		assert.Equal(t, failure, err)
		assert.Less(t, chain.Length, 4)
	}
}

// At every position, each flipped bit, a lost byte, and an added space or line
// break must fail, or move the head, or else leave every record as it was.
func TestNoChangedByteGoesUnnoticed(t *testing.T) {
	export, head := sampleExport(t)
	for i := range len(export) {
		changes := []string{export[:i] + export[i+1:], export[:i] + " " + export[i:], export[:i] + "\n" + export[i:]}
		for bit := range 8 {
			changes = append(changes, export[:i]+string([]byte{export[i] ^ 1<<bit})+export[i+1:])
		}
		for _, changed := range changes {
			if good, chain, err := checkExport(strings.NewReader(changed)); err == nil && chain.Head == head {
				require.Equal(t, export, good, "byte %d", i)
				require.Equal(t, strings.Fields(export), strings.Fields(changed), "only line ends may differ")
			}
		}
	}
}

func FuzzReader(f *testing.F) {
	export, _ := sampleExport(f)
	f.Add([]byte(export))
	f.Add([]byte("\ufeff{\"v\":1}\r\n\n{\"id\":2}\n{\"v"))
	readAll := func(data []byte) (records []events.Record, err error) {
		for reader := events.NewReader(bytes.NewReader(data)); ; {
			record, err := reader.Next()
			if err != nil {
				return records, err
			}
			records = append(records, record)
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		records, err := readAll(data)
		if !errors.Is(err, io.EOF) {
			assert.Positive(t, damageOf(t, err).Line)
		}
		again, err := readAll(slices.Concat(records...))
		require.ErrorIs(t, err, io.EOF)
		assert.Equal(t, records, again)
	})
}
