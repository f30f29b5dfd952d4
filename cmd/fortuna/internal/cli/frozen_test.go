package cli

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/view"
	"github.com/fortuna/fortuna/cmd/fortuna/internal/vocabulary"
)

// grammar lists all that a script may rely on. Each key is a command, a flag of
// one, or a value, and holds the other ways to spell it. A flag that takes a
// value ends in "=".
func grammar() map[string][]string {
	all := make(map[string][]string)
	addFlags := func(owner string, options []option) {
		for _, o := range options {
			key := owner + " --" + o.name
			if o.value != "" {
				key += "="
			}
			all[key] = slices.Concat(vocabulary.Flags.Forms(o.name), strings.Split(o.short, ""), o.choices, strings.Fields(o.env))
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

func TestReleasedGrammarStillHolds(t *testing.T) {
	const path = "../../../../fixtures/commands.txt"
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	now, listed := grammar(), make(map[string]bool)
	for line := range strings.Lines(string(text)) {
		if key, forms, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
			listed[key] = true
			assert.Subset(t, now[key], strings.Split(forms, ", "), "%s was released, and must go on working", key)
		}
	}
	var missing []string
	for _, key := range slices.Sorted(maps.Keys(now)) {
		if !listed[key] {
			missing = append(missing, key+": "+strings.Join(now[key], ", "))
		}
	}
	if len(missing) > 0 {
		t.Errorf("add to %s:\n%s", path, strings.Join(missing, "\n"))
	}
}
