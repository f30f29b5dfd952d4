package view

import (
	"slices"

	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/rules/luck"
)

func (t *teller) roster() bool {
	switch e := t.event.Data.(type) {
	case *events.CharacterAdded:
		t.characterAdded(e)
	case *events.CharacterEdited:
		var before []sheetFact
		if c := t.before.Character(e.Character); c != nil {
			before = t.allFacts(&c.Sheet)
		}
		t.edited(e.Character, changedFacts(before, t.allFacts(&e.Sheet)))
	case *events.CharacterRetired:
		t.heading(e.Character, plainSpan(t.about(e.Character, t.T("retired from the campaign", "выбывает из кампании"))))
	case *events.CharacterReinstated:
		t.heading(e.Character, plainSpan(t.about(e.Character, t.T("back in the campaign", "снова в кампании"))))
	case *events.VehicleAdded:
		t.heading(e.Vehicle, plainSpan(t.F("New vehicle: %s", "Новый транспорт: %s", Safe(e.Sheet.Name))+inBrackets(t.vehicleKind(&e.Sheet))))
		t.detail(plainSpan(inlineFacts(t.vehicleFacts(&e.Sheet))))
	case *events.VehicleRetired:
		t.heading(e.Vehicle, plainSpan(t.about(e.Vehicle, t.T("retired from the campaign", "больше не в игре"))))
	case *events.VehicleEdited:
		all := func(v *events.VehicleSheet) []sheetFact {
			return append(t.vehicleFacts(v), sheetFact{t.T("name", "название"), Safe(v.Name)}, sheetFact{t.T("kind", "вид"), t.vehicleKind(v)})
		}
		var before []sheetFact
		if v := t.before.Vehicle(e.Vehicle); v != nil {
			before = all(&v.VehicleSheet)
		}
		changes := changedFacts(before, all(&e.Sheet))
		if _, wounds := upNext[*events.VehicleConditionChanged](t); len(changes) > 0 || !wounds {
			t.edited(e.Vehicle, changes)
		}
	default:
		return false
	}
	return true
}

func (t *teller) characterAdded(e *events.CharacterAdded) {
	sheet := &e.Sheet
	t.heading(e.Character, plainSpan(t.F("New character: %s (%s)", "Новый персонаж: %s (%s)", Safe(sheet.Name), t.standingOf(sheet))))
	attributes, skills := t.traitFacts(sheet.Traits)
	t.detail(plainSpan(inlineFacts(attributes)))
	t.detail(plainSpan(inlineFacts(slices.Concat(skills, t.statedFacts(sheet)))))
	for _, line := range changedFacts(nil, t.listFacts(sheet)) {
		t.detail(plainSpan(line))
	}
	if start, open := t.event.Secret.(*events.LuckChange); open && start.After != luck.Floor {
		t.detail(Span{t.F("luck difficulty %d", "сложность удачи %d", start.After), ToneSecret})
	}
}

func (t *teller) edited(id events.ID, changes []string) {
	if len(changes) == 0 {
		t.heading(id, plainSpan(t.about(id, t.T("the sheet stays as it was", "лист без изменений"))))
		return
	}
	t.heading(id, plainSpan(t.about(id, t.T("the sheet changes", "лист изменён"))))
	for _, change := range changes {
		t.detail(plainSpan(change))
	}
}
