package web

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// program is the real binary, at work on a campaign in the middle of a chase.
type program struct {
	b          *testing.B
	path, home string
}

func build(b *testing.B) string {
	path := filepath.Join(b.TempDir(), "fortuna.exe")
	out, err := exec.Command("go", "build", "-o", path, "../..").CombinedOutput()
	require.NoError(b, err, "%s", out)
	return path
}

func newProgram(b *testing.B, path string) program {
	g := newTable(b)
	g.chase()
	return program{b, path, g.home.Dir}
}

func (p program) command(args ...string) *exec.Cmd {
	return exec.Command(p.path, append([]string{"--home", p.home, "--campaign", campaignName}, args...)...)
}

func (p program) roll() {
	out, err := p.command("roll", "Ada", "agility").CombinedOutput()
	require.NoError(p.b, err, "%s", out)
}

// serve starts a server in a process of its own.
func (p program) serve() visitor {
	server := p.command("serve", "--listen", "0", "--json")
	out, err := server.StdoutPipe()
	require.NoError(p.b, err)
	require.NoError(p.b, server.Start())
	p.b.Cleanup(func() {
		if server.Process.Signal(os.Interrupt) != nil {
			_ = server.Process.Kill()
		}
		_ = server.Wait()
	})
	links, err := bufio.NewReader(out).ReadString('}')
	require.NoError(p.b, err)
	return (&site{t: p.b, link: regexp.MustCompile(`http://[^"]+`).FindString(links)}).player()
}

// BenchmarkWrite times whole commands, back to back. With 0 pages no server runs.
func BenchmarkWrite(b *testing.B) {
	path := build(b)
	for _, pages := range []int{0, 50} {
		b.Run(fmt.Sprint("pages=", pages), func(b *testing.B) {
			p := newProgram(b, path)
			if pages > 0 {
				v := p.serve()
				for i := range pages {
					stream := v.do(v.request(http.MethodGet, "updates?lang="+[]string{"en", "ru"}[i%2]))
					require.Equal(b, http.StatusOK, stream.StatusCode)
					go func() { _, _ = io.Copy(io.Discard, stream.Body) }()
				}
			}
			for b.Loop() {
				p.roll()
			}
		})
	}
}

// BenchmarkUpdate times from the start of a command until a page has been sent
// its entry. Each follows the last at once, and so meets the watcher's rest.
func BenchmarkUpdate(b *testing.B) {
	p := newProgram(b, build(b))
	until := p.serve().follow("updates")
	until(`id="entry-11"`)
	var worst time.Duration
	for entry := 12; b.Loop(); entry++ {
		start := time.Now()
		p.roll()
		until(fmt.Sprintf(`id="entry-%d"`, entry))
		worst = max(worst, time.Since(start))
	}
	b.ReportMetric(float64(worst.Milliseconds()), "worst-ms")
}
