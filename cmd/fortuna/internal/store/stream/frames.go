package stream

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"os"

	"github.com/minio/highwayhash"
)

// After its length and sequence, a frame has a time, the subject's length and
// the subject. The headers follow, led by their length, if the top bit of the
// frame's own is set. Then come the message and a checksum.
const (
	timeEnd      = frameStart + 8
	subjectStart = timeEnd + 2
	checksumSize = 8
	// longestFrame holds the largest entry.
	longestFrame = 1 << 20
)

// readFiles is consume from the embedded server's own files, which spares a long
// read most of its cost. It takes only frames that pass the server's checks.
// Wherever it stops, the server is asked next, and has the last word.
func (s *Stream) readFiles(ctx context.Context, from, to int, yield func([]byte) error) (int, error) {
	// The check of these blocks has noted where each begins.
	list, first := s.conn.blocks, 0
	for i, b := range list {
		if b.first != 0 && b.first <= uint64(from) {
			first = i
		}
	}
	var err error
	frames := bufio.NewReaderSize(nil, longestFrame)
	for _, b := range list[first:] {
		start := from
		if from, err = s.readFile(ctx, b, frames, from, to, yield); err != nil || from == start || from > to {
			break
		}
	}
	return from, err
}

func (s *Stream) readFile(ctx context.Context, b block, frames *bufio.Reader, from, to int, yield func([]byte) error) (int, error) {
	file, err := os.Open(b.path)
	if err != nil {
		return from, nil //nolint:nilerr // The server will say what is wrong.
	}
	defer func() { _ = file.Close() }()
	frames.Reset(file)
	key := sha256.Sum256(fmt.Appendf(nil, "%s-%d", Name(s.id), b.number))
	checksum, _ := highwayhash.New64(key[:]) // It fails only on a key of another size.
	subject := []byte(s.subject())
	for from <= to && ctx.Err() == nil {
		size, sequence, ok := nextFrame(frames)
		frame, _ := frames.Peek(size)
		if !ok || len(frame) < size || sequence > uint64(from) {
			break
		}
		if sequence == uint64(from) {
			message, sound := messageIn(frame, subject, checksum)
			if !sound {
				break
			}
			if err := yield(bytes.Clone(message)); err != nil {
				return from, err
			}
			from++
		}
		_, _ = frames.Discard(size)
	}
	return from, nil
}

// messageIn returns a frame's message, if its subject and its checksum are right.
func messageIn(frame, subject []byte, checksum hash.Hash64) (message []byte, sound bool) {
	order, end := binary.LittleEndian, len(frame)-checksumSize
	rest, sound := bytes.CutPrefix(frame[subjectStart:end], subject)
	if !sound || int(order.Uint16(frame[timeEnd:])) != len(subject) {
		return nil, false
	}
	headers := 0
	if order.Uint32(frame) > lengthMask {
		if len(rest) < 4 || uint64(order.Uint32(rest)) > uint64(len(rest)-4) {
			return nil, false
		}
		headers, rest = int(order.Uint32(rest)), rest[4:]
	}
	checksum.Reset()
	for _, part := range [][]byte{frame[4:timeEnd], subject, rest} {
		_, _ = checksum.Write(part)
	}
	return rest[headers:], checksum.Sum64() == order.Uint64(frame[end:])
}
