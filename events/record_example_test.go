package events_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"log"
	"time"

	"github.com/oklog/ulid/v2"

	"github.com/fortuna/fortuna/events"
)

// Read an export, checking its chain on the way.
func ExampleReader() {
	var export bytes.Buffer
	var previous events.Hash
	for i, text := range []string{"The heroes reach the port.", "The ship has sailed."} {
		record, err := events.Encode(events.Entry{
			Number: i + 1, Time: time.Now(), Previous: previous, Rules: 1,
			Events: []events.Event{{ID: ulid.Make(), Data: &events.NoteAdded{Text: text}}},
		})
		if err != nil {
			log.Fatal(err)
		}
		export.Write(record)
		previous = record.Hash()
	}

	var chain events.Chain
	for reader := events.NewReader(&export); ; {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		entry, err := record.Decode()
		if err != nil {
			log.Fatal(err)
		}
		if err := chain.Add(entry); err != nil {
			log.Fatal(err)
		}
		for _, event := range entry.Events {
			if note, ok := event.Data.(*events.NoteAdded); ok {
				fmt.Println(entry.Number, note.Text)
			}
		}
	}
	// Output:
	// 1 The heroes reach the port.
	// 2 The ship has sailed.
}

// A player's copy lacks the secrets, and has the same hash.
func ExampleRecord_Public() {
	record, err := events.Encode(events.Entry{
		Number: 1, Time: time.Now(), Rules: 1,
		Events: []events.Event{{
			ID:     ulid.Make(),
			Data:   &events.SecretNoteAdded{},
			Secret: &events.SecretText{Text: "The captain is a spy."},
		}},
	})
	if err != nil {
		log.Fatal(err)
	}
	entry, err := record.Public().Decode()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(entry.Events[0].Sealed(), entry.Events[0].Secret, entry.Hash == record.Hash())
	// Output: true <nil> true
}
