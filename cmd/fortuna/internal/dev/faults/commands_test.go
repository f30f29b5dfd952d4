//go:build unix

package faults

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// tour uses each command, with the table's dice, so its output is always the same.
const tour = `init Saga
set no-power-points on
character add Vera luck=d8 shooting=d8 spellcasting=d8 --arcane magic
character add Oleg luck=d6
vehicle add Truck --kind land --top-speed 30 --toughness 14
weapon add Vera Revolver --damage 2d6
session start
scene Docks --combat
draw Vera --cards 9H
round
shuffle
roll Vera notice --dice 3,2
luck after Vera --dice 4
benny give Vera
concentrate Vera
cast Vera Light --cost 2 --maintain --total 6
release Vera
attack Vera Oleg --weapon Revolver --total 5
resolve --dice 3,2
unshake Oleg --total 9
damage Oleg 2d6 --dice 5,5
heal Oleg
attack Vera Oleg --weapon Revolver --total 5
skip --why mercy
chase start --pursuer Vera --quarry Oleg
note secret --secret
undo
days 5
correct 13 --dice 5 --why misread
session end
status --at 13
log
show 13
replay
audit 13
audit Vera
odds Vera luck
stats
receipt
verify
export --format markdown
repair
campaigns
use Saga
play
demo`

// varying matches hashes, receipts, ids, dates and times.
var varying = regexp.MustCompile(`[0-9a-f]{12,}|[0-9A-Z]{26}|\d{4}-\d\d-\d\d|\d\d(:\d\d)+`)

// streamColumn matches the last column of a server's list of campaigns, which is its alone.
var streamColumn = regexp.MustCompile(`(?m) +\S+$`)

func TestEveryCommandAnswersAlikeThroughAServer(t *testing.T) {
	play := func(g gm) (answers []string) {
		for line := range strings.Lines(tour) {
			answers = append(answers, varying.ReplaceAllString(g.do(strings.Fields(line)...), "…"))
		}
		return answers
	}
	want := play(newGM(t))
	eachServer(t, func(t *testing.T, url string) {
		g := newGM(t, at(url))
		for i, got := range play(g) {
			if strings.HasPrefix(got, "Campaign  Entries") {
				assert.Regexp(t, ` Stream\n`, got)
				got = streamColumn.ReplaceAllString(got, "")
			}
			assert.Equal(t, want[i], got)
		}
		require.NoDirExists(t, g.home+"/campaigns", "nothing fell back on the embedded server")
	})
}

func TestAPageShowsACoGMsEntries(t *testing.T) {
	eachServer(t, func(t *testing.T, url string) {
		a, b := newGM(t, at(url)), newGM(t, at(url))
		a.do("init", "Saga")
		p := b.command("serve", "--listen", "127.0.0.1:0", "--json").start()
		p.await(&p.stdout, "\n")
		var links struct{ Players string }
		require.NoError(t, json.Unmarshal([]byte(p.stdout.String()), &links))
		a.do("character", "add", "Newcomer")
		require.Eventually(t, func() bool {
			response, err := http.Get(links.Players)
			if err != nil {
				return false
			}
			defer func() { _ = response.Body.Close() }()
			page, _ := io.ReadAll(response.Body)
			return strings.Contains(string(page), "Newcomer")
		}, patience, tick)
		require.NoError(t, p.Process.Signal(syscall.SIGINT))
		assert.Zero(t, p.wait().code)
	})
}
