package events

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// object is a payload or a secret, and its text with the brace that follows it.
type object struct {
	of   reflect.Type
	text []byte
}

func sampleObjects(t testing.TB) []object {
	samples, err := filepath.Glob("../fixtures/format*/campaign.jsonl")
	require.NoError(t, err)
	var objects []object
	for _, sample := range samples {
		text, err := os.ReadFile(sample)
		require.NoError(t, err)
		for reader := NewReader(bytes.NewReader(text)); ; {
			record, err := reader.Next()
			if errors.Is(err, io.EOF) {
				break
			}
			entry, err := record.Decode()
			require.NoError(t, err)
			for _, event := range entry.Events {
				for _, part := range []any{event.Data, event.Secret} {
					if part != nil {
						text, err := closeWith(nil, part)
						require.NoError(t, err)
						objects = append(objects, object{reflect.TypeOf(part).Elem(), text})
					}
				}
			}
		}
	}
	require.NotEmpty(t, objects)
	return objects
}

// readBothWays reports whether the text is read quickly. If it is, the library must read the same.
func readBothWays(t *testing.T, of reflect.Type, text []byte) bool {
	quick, strict := reflect.New(of), reflect.New(of)
	rest, read := readQuickly(text, quick.Interface())
	if !read {
		require.True(t, quick.Elem().IsZero(), "%s", text)
		return false
	}
	want, err := readStrictly(text, strict.Interface())
	require.NoError(t, err, "%s", text)
	require.Equal(t, strict.Interface(), quick.Interface(), "%s", text)
	require.Equal(t, string(want), string(rest), "%s", text)
	return true
}

func TestWhatEncodeWritesIsReadQuickly(t *testing.T) {
	for _, o := range sampleObjects(t) {
		hasMap := bytes.Contains(o.text, []byte(`"settings":`)) || bytes.Contains(o.text, []byte(`"called":`))
		assert.True(t, readBothWays(t, o.of, o.text) || hasMap || bytes.ContainsRune(o.text, '\\'), "%s", o.text)
	}
}

func TestAQuickReadingIsAlwaysTheLibrarys(t *testing.T) {
	scraps := strings.Fields(`" \ , : { } [ ] {} [] "" 0 00 -0 - 1.0 1e1 9999999999 99999999999999999999 null true false a U \u0041 é`)
	scraps = append(scraps, "", " ", "\t", "\x00", "\x7f", "\xff", "\xed\xa0\x80")
	random, quick := rand.New(rand.NewPCG(1, 2)), 0
	for _, o := range sampleObjects(t) {
		for range 100 {
			// A stretch gives way to a scrap, or to another stretch, such as a key that is there already.
			from, other := random.IntN(len(o.text)), random.IntN(len(o.text))
			to, with := min(len(o.text), from+random.IntN(4)), []byte(scraps[random.IntN(len(scraps))])
			if comma := bytes.IndexByte(o.text[other:], ','); random.IntN(4) == 0 && comma >= 0 {
				member, _, _ := bytes.Cut(o.text[other+comma+1:], []byte(","))
				from = max(0, bytes.LastIndexByte(o.text[:from], ','))
				to, with = from, slices.Concat([]byte(","), member)
			}
			if readBothWays(t, o.of, slices.Concat(o.text[:from], with, o.text[to:])) {
				quick++
			}
		}
	}
	assert.Greater(t, quick, 1000, "too few of the changed texts put the two to the test")
}

// A key that two fields share is the library's to settle.
func TestNoTwoFieldsShareAKey(t *testing.T) {
	var check func(of reflect.Type)
	check = func(of reflect.Type) {
		switch of.Kind() {
		case reflect.Pointer, reflect.Slice:
			check(of.Elem())
		case reflect.Struct:
			seen := map[string]bool{}
			for _, f := range quickFields(of, nil) {
				assert.False(t, seen[f.key], "%s has %s twice", of, f.key)
				seen[f.key] = true
				check(of.FieldByIndex(f.index).Type)
			}
		}
	}
	for _, k := range kinds() {
		if check(reflect.TypeOf(k.payload())); k.secret != nil {
			check(reflect.TypeOf(k.secret()))
		}
	}
}

func TestAnIDHasOneSpelling(t *testing.T) {
	for _, place := range []int{0, 1, 25} {
		for c := range 256 {
			text := []byte("01J0B6NPQ00000000004000001")
			text[place] = byte(c)
			id, err := parseID(text)
			digits := map[bool]string{true: "01234567", false: "0123456789ABCDEFGHJKMNPQRSTVWXYZ"}[place == 0]
			if assert.Equal(t, strings.IndexByte(digits, byte(c)) >= 0, err == nil, "%q", text); err == nil {
				assert.Equal(t, string(text), id.String())
			}
		}
	}
	for _, text := range []string{"", "01J0B6NPQ0000000000400000", "01J0B6NPQ000000000040000011"} {
		_, err := parseID([]byte(text))
		assert.Error(t, err, text)
	}
}
