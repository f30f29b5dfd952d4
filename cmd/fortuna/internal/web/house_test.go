package web

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/game/referee"
	"github.com/fortuna/fortuna/events"
	"github.com/fortuna/fortuna/projections"
)

func TestAHouseCampaignIsServedInItsOwnWords(t *testing.T) {
	g := newTable(t)
	assert.Contains(t, g.serve().gm().page("gm/?lang=ru"), "Для ведущего")

	first, err := referee.Decide(new(projections.Timeline), referee.Request{Command: referee.Init{Preset: events.PresetHouse}}, g.supplies)
	require.NoError(t, err)
	g.name = "House"
	_, err = g.home.CreateDemo(t.Context(), g.name, referee.Revision, first)
	require.NoError(t, err)
	gm := g.serve().gm()
	for _, path := range []string{"gm/", "gm/replay", "gm/luck"} {
		page := gm.page(path + "?lang=ru")
		assert.Contains(t, page, "Для мастера")
		assert.Contains(t, page, `<html lang="ru"`)
		assert.NotContains(t, page, "ru-x-house")
	}
}

func TestAFightWithoutToughnessHasNoLabelForIt(t *testing.T) {
	g := newTable(t)
	g.play(referee.Set{Setting: events.SettingHarm, Value: "manual"}, referee.AddCharacter{Name: "Ada"}, extra("Thug"),
		referee.StartSession{}, referee.StartFight{Names: []string{"Thug"}})
	page := g.serve().player().page("")
	assert.Contains(t, page, `<span class="label">Parry</span>&nbsp;2</p>`)
	assert.NotContains(t, page, `<span class="label">Toughness</span>&nbsp;</p>`)
}
