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

// BenchmarkWrite times whole commands, back to back, on a campaign with no
// server and on one with 50 pages open. The two take turns, so that other load
// on the machine falls on both alike.
func BenchmarkWrite(b *testing.B) {
	const pages, burst = 50, 10
	path := build(b)
	alone, watched := newProgram(b, path), newProgram(b, path)
	v := watched.serve()
	for i := range pages {
		response, err := v.client.Get(v.link + "updates?lang=" + []string{"en", "ru"}[i%2])
		require.NoError(b, err)
		require.Equal(b, http.StatusOK, response.StatusCode)
		b.Cleanup(func() { _ = response.Body.Close() })
		go func() { _, _ = io.Copy(io.Discard, response.Body) }()
	}
	var spent [2]time.Duration
	for b.Loop() {
		for i, p := range []program{alone, watched} {
			start := time.Now()
			for range burst {
				p.roll()
			}
			spent[i] += time.Since(start)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[0].Seconds()*1000/float64(b.N*burst), "ms/write-0-pages")
	b.ReportMetric(spent[1].Seconds()*1000/float64(b.N*burst), "ms/write-50-pages")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "slowdown")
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
