package events

import (
	"bytes"
	"encoding"
	"encoding/json"
	"hash/maphash"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"
)

// quickReader fills a zero value from JSON as Encode spells it: keys in order,
// with no space and no escape. It returns what follows the value. It refuses
// nothing: at any other text it gives up, and the JSON library has the last
// word. It is here for the speed of reading a long history.
type quickReader func(text []byte, into reflect.Value) (rest []byte, ok bool)

var quickReaders sync.Map

// readQuickly fills what into points to, or else leaves it zero.
func readQuickly(text []byte, into any) (rest []byte, ok bool) {
	value := reflect.ValueOf(into).Elem()
	found, known := quickReaders.Load(value.Type())
	if !known {
		found, _ = quickReaders.LoadOrStore(value.Type(), newQuickReader(value.Type()))
	}
	if rest, ok = found.(quickReader)(text, value); !ok {
		value.SetZero()
	}
	return rest, ok
}

func newQuickReader(t reflect.Type) quickReader {
	switch {
	case t == reflect.TypeFor[ID]():
		return textReader(func(text []byte, into reflect.Value) bool {
			var err error
			*into.Addr().Interface().(*ID), err = parseID(text)
			return err == nil
		})
	case t == reflect.TypeFor[json.RawMessage]():
		return readRaw
	case reflect.PointerTo(t).Implements(reflect.TypeFor[encoding.TextUnmarshaler]()):
		return textReader(func(text []byte, into reflect.Value) bool {
			return into.Addr().Interface().(encoding.TextUnmarshaler).UnmarshalText(text) == nil
		})
	}
	switch t.Kind() {
	case reflect.Bool:
		return readBool
	case reflect.Int:
		return readInt
	case reflect.String:
		return stringReader(valueVersions()[t])
	case reflect.Pointer:
		inner := newQuickReader(t.Elem())
		return func(text []byte, into reflect.Value) ([]byte, bool) {
			into.Set(reflect.New(t.Elem()))
			return inner(text, into.Elem())
		}
	case reflect.Slice:
		return listReader(newQuickReader(t.Elem()))
	case reflect.Struct:
		return structReader(quickFields(t, nil))
	}
	return func([]byte, reflect.Value) ([]byte, bool) { return nil, false }
}

func cutByte(text []byte, first byte) (rest []byte, found bool) {
	if len(text) == 0 || text[0] != first {
		return text, false
	}
	return text[1:], true
}

func readBool(text []byte, into reflect.Value) ([]byte, bool) {
	if rest, yes := bytes.CutPrefix(text, []byte("true")); yes {
		into.SetBool(true)
		return rest, true
	}
	return bytes.CutPrefix(text, []byte("false"))
}

// readInt stops after nine digits, so the caller gives up on a longer number as on a fraction.
func readInt(text []byte, into reflect.Value) ([]byte, bool) {
	text, negative := cutByte(text, '-')
	n, digits := int64(0), 0
	for ; digits < min(len(text), 9) && text[digits]-'0' <= 9; digits++ {
		n = n*10 + int64(text[digits]-'0')
	}
	if negative {
		n = -n
	}
	into.SetInt(n)
	return text[digits:], digits > 0 && (text[0] != '0' || digits == 1 && !negative)
}

// textReader hands set what stands between the quotes.
func textReader(set func(text []byte, into reflect.Value) bool) quickReader {
	return func(text []byte, into reflect.Value) ([]byte, bool) {
		text, opened := cutByte(text, '"')
		var all byte
		for i, c := range text {
			if all |= c; c == '"' || c == '\\' || c < ' ' {
				return text[i+1:], opened && c == '"' && (all < utf8.RuneSelf || utf8.Valid(text[:i])) && set(text[:i], into)
			}
		}
		return nil, false
	}
}

// stringReader takes any text, or only the values of a closed type.
func stringReader(closed map[string]int) quickReader {
	values := make(map[string]string, len(closed))
	for value := range closed {
		values[value] = value
	}
	return textReader(func(text []byte, into reflect.Value) bool {
		if closed == nil {
			into.SetString(shared(text))
			return true
		}
		value, listed := values[string(text)]
		into.SetString(value)
		return listed
	})
}

// texts remembers short ones, since the same names, traits and dice come again and again.
var (
	texts     [1024]atomic.Pointer[string]
	textsSeed = maphash.MakeSeed()
)

func shared(text []byte) string {
	const short = 32
	if len(text) > short {
		return string(text)
	}
	slot := &texts[maphash.Bytes(textsSeed, text)%uint64(len(texts))]
	known := slot.Load()
	if known == nil || *known != string(text) {
		known = new(string(text))
		slot.Store(known)
	}
	return *known
}

func readRaw(text []byte, into reflect.Value) ([]byte, bool) {
	r := borrowReader(text)
	defer objectReaders.Put(r)
	raw, err := r.decoder.ReadValue()
	if err != nil || text[0] != '{' {
		return nil, false
	}
	into.SetBytes(slices.Clone(raw))
	return text[len(raw):], true
}

func listReader(item quickReader) quickReader {
	return func(text []byte, into reflect.Value) ([]byte, bool) {
		if rest, empty := bytes.CutPrefix(text, []byte("[]")); empty {
			into.Set(reflect.MakeSlice(into.Type(), 0, 0))
			return rest, true
		}
		text, more := cutByte(text, '[')
		for n := 0; more; n++ {
			// Most lists hold one item or two.
			into.Grow(2 - n%2)
			into.SetLen(n + 1)
			if text, more = item(text, into.Index(n)); !more {
				break
			}
			if rest, closed := cutByte(text, ']'); closed {
				return rest, true
			}
			text, more = cutByte(text, ',')
		}
		return nil, false
	}
}

type quickField struct {
	// key has its quotes and its colon.
	key   string
	index []int
	read  quickReader
}

// quickFields lists a struct's keys in the order that they are written.
func quickFields(t reflect.Type, path []int) []quickField {
	var fields []quickField
	for field := range t.Fields() {
		index := slices.Concat(path, field.Index)
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case name == "" && field.Anonymous && field.Type.Kind() == reflect.Struct:
			fields = append(fields, quickFields(field.Type, index)...)
		case name != "" && name != "-":
			fields = append(fields, quickField{`"` + name + `":`, index, newQuickReader(field.Type)})
		}
	}
	return fields
}

func structReader(fields []quickField) quickReader {
	return func(text []byte, into reflect.Value) ([]byte, bool) {
		if rest, empty := bytes.CutPrefix(text, []byte("{}")); empty {
			return rest, true
		}
		text, more := cutByte(text, '{')
		for i := 0; i < len(fields) && more; i++ {
			f := &fields[i]
			if n := len(f.key); len(text) < n || text[n-1] != ':' || string(text[:n]) != f.key {
				continue
			}
			if text, more = f.read(text[len(f.key):], into.FieldByIndex(f.index)); !more {
				break
			}
			if rest, closed := cutByte(text, '}'); closed {
				return rest, true
			}
			text, more = cutByte(text, ',')
		}
		return nil, false
	}
}
