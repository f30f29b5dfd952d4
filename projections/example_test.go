package projections_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"slices"

	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
	"github.com/fortuna/fortuna/rules/cards"
	"github.com/fortuna/fortuna/rules/traits"
)

var fumble = &events.RollMade{By: ira, Purpose: events.PurposeTrait, Trait: traits.Agility, Roll: events.Roll{
	Dice: "s6", Source: events.SourceTable, Given: events.GivenNatural, Natural: 1, Total: 1, Target: 4, Critical: true,
}}

// sampleExport stands in for a file from "fortuna export". Ira fumbles three
// times, and the last is undone.
func sampleExport() io.Reader {
	return &newHistory().add(joins, fumble, fumble, fumble, &events.EntryUndone{Entry: 5}).export
}

// A projection of your own: who has failed critically, and in which entries.
// The Timeline beside it checks the chain and knows the names.
func Example() {
	var timeline projections.Timeline
	fumbles := map[events.ID][]int{}

	for reader := events.NewReader(sampleExport()); ; {
		record, err := reader.Next()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			log.Fatal(err)
		}
		entry, err := record.Decode()
		if err == nil {
			err = timeline.Apply(record, entry)
		}
		if err != nil {
			log.Fatal(err)
		}
		for _, event := range entry.Events {
			switch e := event.Data.(type) {
			case *events.RollMade:
				if e.Roll.Critical {
					fumbles[e.By] = append(fumbles[e.By], entry.Number)
				}
			case *events.EntryUndone:
				for id, list := range fumbles {
					fumbles[id] = slices.DeleteFunc(list, func(number int) bool { return number == e.Entry })
				}
			}
		}
	}

	state := timeline.State()
	for _, c := range state.Characters {
		fmt.Println(c.Name, "fumbled in", fumbles[c.ID], "and has a luck difficulty of", state.Secret.Luck[c.ID].Difficulty)
	}
	// Output: Ira fumbled in [3 4] and has a luck difficulty of 2
}

func ExampleState_Apply() {
	var state projections.State
	drawn := &events.CardsDrawn{Cards: []cards.Card{cards.RedJoker}, Source: events.SourceTable}
	fmt.Println(state.Apply(1, events.Event{Data: drawn}), len(state.Deck.Left()))
	fmt.Println(state.Apply(2, events.Event{Data: drawn}))
	// Output:
	// <nil> 53
	// cards-drawn: RJ is not in the deck
}
