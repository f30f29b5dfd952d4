package audit

import (
	"slices"

	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

// Register is a character's luck history.
type Register struct {
	Name string
	Rows []Row
	// Now is nil where the reader may not know the difficulty.
	Now *projections.Luck
	// Sealed means that the rows are the public ones alone: the rolls, and that
	// the GM adjusted or corrected something.
	Sealed bool
}

// Row is one event of a character's luck history, as its reader may see it.
type Row struct {
	Entry int
	Event events.Event
	// Why is the reason given, if there is one and it may be seen.
	Why       string
	Overruled bool
	// UndoneBy is 0 for a live entry.
	UndoneBy    int
	CorrectedBy []int
	AmendedBy   []int
}

// Change returns how the row moved the difficulty, or nil if that is sealed.
func (r Row) Change() *events.LuckChange {
	_, change, _ := r.Event.Luck()
	return change
}

// ReadRegister lists a character's luck. now is the state at the history's end.
func ReadRegister(h History, now *projections.State, character events.ID, lens Lens) (*Register, error) {
	r := &Register{Name: now.Name(character), Sealed: !lens.GM && !lens.Open}
	if !lens.Open {
		now = lens.State(now)
	}
	if standing, known := now.Secret.Luck[character]; known {
		r.Now = &standing
	} else {
		r.Sealed = true
	}
	marks := h.Luck(character)
	r.Rows = slices.Grow(r.Rows, len(marks))
	for _, mark := range marks {
		rows, err := readRows(h, mark.Entry, character, lens)
		if err != nil {
			return nil, err
		}
		r.Rows = append(r.Rows, rows...)
	}
	return r, nil
}

func readRows(h History, n int, character events.ID, lens Lens) ([]Row, error) {
	entry, err := h.Entry(n)
	if err != nil {
		return nil, err
	}
	entry = lens.entry(entry, character)
	amended, err := h.AmendedBy(n)
	if err != nil {
		return nil, err
	}
	var rows []Row
	for _, event := range luckOf(entry, character) {
		row := newRow(h, entry, event)
		row.AmendedBy = amended
		switch event.Data.(type) {
		case *events.LuckRolled, *events.LuckAdjusted, *events.LuckCorrected:
			rows = append(rows, row)
		default:
			if row.Change() != nil {
				rows = append(rows, row)
			}
		}
	}
	return rows, nil
}

func newRow(h History, entry events.Entry, event events.Event) Row {
	row := Row{Entry: entry.Number, Event: event, UndoneBy: h.UndoneBy(entry.Number), CorrectedBy: h.CorrectedBy(entry.Number)}
	for _, other := range entry.Events {
		switch data := other.Data.(type) {
		case *events.ReasonGiven:
			row.Why = data.Text
		case *events.RuleOverruled:
			row.Overruled = true
		case *events.EntryCorrected:
			if reason, open := other.Secret.(*events.SecretText); open {
				row.Why = reason.Text
			}
		}
	}
	if adjustment, open := event.Secret.(*events.LuckAdjustment); open && adjustment.Reason != "" {
		row.Why = adjustment.Reason
	}
	return row
}
