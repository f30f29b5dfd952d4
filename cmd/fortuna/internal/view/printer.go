package view

import (
	"slices"
	"strings"

	"github.com/rivo/uniseg"
)

// Printer lays text out for a terminal. What its methods return ends in a
// newline, unless it is empty.
type Printer struct {
	Lang  Lang
	Color bool
	// Width is the number of columns, and 80 if zero.
	Width int
}

const (
	usualWidth = 80
	// leastRoom is the narrowest that wrapped text gets, however deep its indent.
	leastRoom = 16
	spanGap   = "    "
)

func (p Printer) width() int {
	if p.Width <= 0 {
		return usualWidth
	}
	return p.Width
}

var toneCodes = map[Tone]string{
	ToneStrong: "1", ToneGood: "32", ToneBad: "31", ToneWarn: "33", ToneQuiet: "2", ToneSecret: "35",
}

// Paint colours text, if the printer has colour. Measure and wrap it first.
func (p Printer) Paint(tone Tone, text string) string {
	code, ok := toneCodes[tone]
	if !p.Color || !ok || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Paragraph wraps text to the printer's width, behind an indent of so many columns.
func (p Printer) Paragraph(indent int, tone Tone, text string) string {
	var b strings.Builder
	for _, row := range Wrap(text, max(leastRoom, p.width()-indent)) {
		b.WriteString(blanks(indent) + p.Paint(tone, row) + "\n")
	}
	return b.String()
}

// Lines lays lines out beside a margin, such as an entry's number, that stands
// on the first row only. Nothing else ever starts in the margin's columns.
func (p Printer) Lines(margin string, lines []Line) string {
	var b strings.Builder
	lead := p.Paint(ToneStrong, margin)
	// Where only the first line has details, the margin is indent enough for them.
	flat := margin != "" && !hasLaterDetails(lines)
	for len(lines) > 0 {
		indent := 2 * lines[0].Indent
		if flat {
			indent = max(0, indent-2)
		}
		room := max(leastRoom, p.width()-Width(margin)-indent)
		run := alignedRun(lines, room)
		for _, line := range run {
			for _, row := range p.rows(line, room) {
				b.WriteString(strings.TrimRight(lead+blanks(indent)+row, " ") + "\n")
				lead = blanks(Width(margin))
			}
		}
		lines = lines[len(run):]
	}
	return b.String()
}

func hasLaterDetails(lines []Line) bool {
	for i := 2; i < len(lines); i++ {
		if lines[i-1].Indent == 0 && lines[i].Indent > 0 {
			return true
		}
	}
	return false
}

// alignedRun returns the first line, or the run of list items that it starts,
// with their spans padded into columns if those fit.
func alignedRun(lines []Line, room int) []Line {
	first, n := lines[0], 1
	for first.Item && n < len(lines) && lines[n].Item && lines[n].Indent == first.Indent {
		n++
	}
	if n == 1 {
		return lines[:1]
	}
	var widths []int
	for _, line := range lines[:n] {
		for i, span := range line.Spans {
			if i == len(widths) {
				widths = append(widths, 0)
			}
			widths[i] = max(widths[i], Width(span.Text))
		}
	}
	run := slices.Clone(lines[:n])
	for _, width := range widths {
		room -= width + len(spanGap)
	}
	if room+len(spanGap) < 0 {
		return run
	}
	for i := range run {
		spans := slices.Clone(run[i].Spans)
		for j := range len(spans) - 1 {
			spans[j].Text = Pad(spans[j].Text, widths[j])
		}
		run[i].Spans = spans
	}
	return run
}

// rows wraps a line, between its spans where it can.
func (p Printer) rows(line Line, room int) []string {
	const hang = 2
	if line.Quote {
		rows := Wrap(line.Text(), room-hang)
		for i, row := range rows {
			rows[i] = p.Paint(ToneQuiet, "│") + " " + p.Paint(line.Tone(), row)
		}
		return rows
	}
	rows, used := []string{""}, 0
	for i, span := range line.Spans {
		if i > 0 && used+len(spanGap)+Width(span.Text) <= room {
			rows[len(rows)-1] += spanGap + p.Paint(span.Tone, span.Text)
			used += len(spanGap) + Width(span.Text)
			continue
		}
		if i > 0 {
			rows = append(rows, "")
		}
		pieces := []string{span.Text}
		if Width(span.Text) > room {
			pieces = wrapHanging(span.Text, room, room-hang)
		}
		for j, piece := range pieces {
			used = Width(piece)
			if j > 0 {
				rows, used = append(rows, blanks(hang)), used+hang
			}
			rows[len(rows)-1] += p.Paint(span.Tone, piece)
		}
	}
	return rows
}

// Width returns the number of terminal columns that uncoloured text takes.
func Width(text string) int {
	columns := 0
	for _, r := range text {
		// Latin and Cyrillic letters take one column each, and need no segmenting.
		if r < ' ' || r > '~' && (r < 'Ѐ' || r > 'џ') {
			return uniseg.StringWidth(text)
		}
		columns++
	}
	return columns
}

// Pad fills text with spaces to a width.
func Pad(text string, width int) string { return text + blanks(width-Width(text)) }

func blanks(n int) string { return strings.Repeat(" ", max(0, n)) }

// Wrap breaks one line of text into rows of at most width columns: at spaces,
// or inside a word that is too long. It returns at least one row.
func Wrap(text string, width int) []string { return wrapHanging(text, width, width) }

func wrapHanging(text string, first, later int) []string {
	var rows []string
	for room := max(1, first); ; room = max(1, later) {
		cut := breakAt(text, room)
		rows = append(rows, strings.TrimRight(text[:cut], " "))
		if text = strings.TrimLeft(text[cut:], " "); text == "" {
			return rows
		}
	}
}

// breakAt returns how many bytes of text go in a row. A comma or a semicolon
// in the row's last third is a better place than a later space.
func breakAt(text string, room int) int {
	if len(text) <= 4*room && Width(text) <= room {
		return len(text)
	}
	at, used, space, pause, state := 0, 0, 0, 0, -1
	for rest := text; rest != ""; {
		var cluster string
		var columns int
		cluster, rest, columns, state = uniseg.FirstGraphemeClusterInString(rest, state)
		if cluster == " " && at > 0 && text[at-1] != ' ' {
			space = at
			if (text[at-1] == ',' || text[at-1] == ';') && 3*used >= 2*room {
				pause = at
			}
		}
		if used += columns; used > room && at > 0 {
			switch {
			case pause > 0:
				return pause
			case space > 0:
				return space
			}
			return at
		}
		at += len(cluster)
	}
	return at
}
