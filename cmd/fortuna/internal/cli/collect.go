package cli

import (
	"runtime"
	"runtime/debug"
	"sync"
)

// ballast is never touched, so it takes no real memory. It counts as live, so a
// long command collects garbage less often.
var ballast []byte //nolint:unused // Holding it is its use.

// putOffCollecting lets a short command end without collecting garbage at all.
// Making the ballast at once would itself start a collection.
var putOffCollecting = sync.OnceFunc(func() {
	runtime.MemProfileRate = 0 // The server's package turns it on, and nothing reads it.
	const first = 400          // of 4 MiB, in percent
	usual := debug.SetGCPercent(first)
	runtime.AddCleanup(new([32]byte), func(percent int) {
		ballast = make([]byte, 16<<20)
		debug.SetGCPercent(percent)
	}, usual)
})

// moreBallast is for work that makes much garbage and keeps little. It lasts until drop is called.
func moreBallast() (drop func()) {
	more := make([]byte, 28<<20)
	return func() { runtime.KeepAlive(more) }
}
