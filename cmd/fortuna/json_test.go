package main

import (
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/rogpeppe/go-internal/testscript"
)

// jsonAt follows a dotted path into the last output's last line. In a list, a
// step is an index or the name of an item. What is missing is null.
func jsonAt(ts *testscript.TestScript, path string) string {
	lines := strings.Split(strings.TrimSpace(ts.ReadFile("stdout")), "\n")
	value := jsontext.Value(lines[len(lines)-1])
	for step := range strings.SplitSeq(path, ".") {
		if value.Kind() == '[' {
			value = listItem(ts, value, step)
		} else {
			value = member(ts, value, step)
		}
	}
	return string(value)
}

func member(ts *testscript.TestScript, object jsontext.Value, name string) jsontext.Value {
	var members map[string]jsontext.Value
	ts.Check(json.Unmarshal(object, &members))
	if value, ok := members[name]; ok {
		return value
	}
	return jsontext.Value("null")
}

func listItem(ts *testscript.TestScript, list jsontext.Value, step string) jsontext.Value {
	var items []jsontext.Value
	ts.Check(json.Unmarshal(list, &items))
	for i, item := range items {
		if strconv.Itoa(i) == step || item.Kind() == '{' && string(member(ts, item, "name")) == `"`+step+`"` {
			return item
		}
	}
	ts.Fatalf("no item %s in %s", step, list)
	return nil
}
