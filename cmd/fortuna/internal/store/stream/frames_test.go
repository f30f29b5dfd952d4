package stream

import (
	"bytes"
	"encoding/binary"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// filled returns a stream with these messages, as a later process finds it. The last is appended, and the rest come in bulk.
func filled(t *testing.T, messages []string) *Stream {
	dir, last := t.TempDir(), len(messages)
	c := started(t, dir)
	s := create(t, c)
	require.NoError(t, fill(t, s, 1, messages[:last-1]))
	require.NoError(t, s.Append(t.Context(), last, []byte(messages[last-1])))
	c.Close()
	s, err := started(t, dir).Open(t.Context(), "A")
	require.NoError(t, err)
	require.NoError(t, s.conn.blocks.check(1, last))
	return s
}

// A server that framed its messages otherwise would still be read right, but slowly.
func TestTheServersFilesAreReadWithoutIt(t *testing.T) {
	messages := numbered(1, 20)
	for i := range messages {
		messages[i] += strings.Repeat("x", 500<<10)
	}
	s := filled(t, messages)
	require.Len(t, s.conn.blocks, 3)
	for _, span := range [][2]int{{1, 20}, {3, 5}, {7, 18}, {int(s.conn.blocks[1].first), 20}, {20, 20}} {
		var got []string
		next, err := s.readFiles(t.Context(), span[0], span[1], collect(&got))
		require.NoError(t, err)
		assert.Equal(t, span[1]+1, next)
		assert.True(t, assert.ObjectsAreEqual(messages[span[0]-1:span[1]], got), "messages %v", span)
	}
}

func TestAHurtFrameIsLeftToTheServer(t *testing.T) {
	messages := numbered(101, 105)
	s := filled(t, messages)
	path := s.conn.blocks[0].path
	whole := must(os.ReadFile(path))
	start := int(binary.LittleEndian.Uint32(whole) & lengthMask)
	end := start + int(binary.LittleEndian.Uint32(whole[start:])&lengthMask)
	for at := start; at < end; at++ {
		// No checksum covers the length of the headers: the hash chain shows a change there.
		if place := at - start - subjectStart - len(s.subject()); place == 0 {
			continue
		}
		for bit := range 8 {
			hurt := bytes.Clone(whole)
			hurt[at] ^= 1 << bit
			require.NoError(t, os.WriteFile(path, hurt, 0o600))
			var got []string
			next, err := s.readFiles(t.Context(), 1, len(messages), collect(&got))
			require.NoError(t, err)
			require.Equal(t, 2, next, "byte %d, bit %d", at-start, bit)
			require.Equal(t, messages[:1], got)
		}
	}
}
