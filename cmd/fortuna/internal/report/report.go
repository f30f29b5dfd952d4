// Package report is the JSON that commands print. Scripts rely on its keys and
// values, which are never translated. A list is never null, and a secret is
// there only if the state or the entry that it was made from holds it.
package report

import (
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Print writes a value as one line of JSON.
func Print(w io.Writer, value any) error {
	line, err := json.Marshal(value, json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	_, err = w.Write(append(line, '\n'))
	return err
}

// orNull returns nil, which prints as null, for a zero value.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
