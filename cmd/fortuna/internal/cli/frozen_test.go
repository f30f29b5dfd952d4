package cli

import (
	goflag "flag"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/input/vocabulary"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/text/view"
)

// spellings lists all that a script may rely on. Each key is a command, a flag of
// one, or a value, and holds the other ways to spell it. A flag that takes a
// value ends in "=".
func spellings() map[string][]string {
	all := make(map[string][]string)
	addFlags := func(owner string, options optionList) {
		for _, o := range options {
			key := owner + " --" + o.Name
			if o.Value != "" {
				key += "="
			}
			all[key] = slices.Concat(vocabulary.Flags.Forms(o.Name), strings.Split(o.Short, ""), o.Choices, strings.Fields(o.Env))
		}
	}
	addFlags("any", globalOptions)
	for _, cmd := range commands() {
		all[cmd.name] = append(cmd.otherNames(), view.Russian.Command(strings.Fields(cmd.name)...))
		addFlags(cmd.name, cmd.ownOptions())
	}
	for _, value := range vocabulary.Values {
		all["value "+value.English] = value.Russian
	}
	return all
}

var update = goflag.Bool("update", false, "rewrite the unreleased part of the grammar")

// unreleased parts the file. A release moves it to the end.
const unreleased = "# Not yet released. `make docs` rewrites what follows.\n"

func TestReleasedGrammarStillHolds(t *testing.T) {
	const path = "../../../../fixtures/commands.txt"
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	released, rest, _ := strings.Cut(string(text), unreleased)
	now, fresh := spellings(), spellings()
	for line := range strings.Lines(released) {
		if key, forms, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
			assert.Subset(t, now[key], strings.Split(forms, ", "), "%s was released, and must go on working", key)
			// A key with a new spelling gets a further line.
			if len(now[key]) == len(strings.Split(forms, ", ")) {
				delete(fresh, key)
			}
		}
	}
	var added string
	for _, key := range slices.Sorted(maps.Keys(fresh)) {
		added += key + ": " + strings.Join(now[key], ", ") + "\n"
	}
	if *update {
		require.NoError(t, os.WriteFile(path, []byte(released+unreleased+added), 0o600))
		return
	}
	assert.Equal(t, added, rest, "run make docs")
}
