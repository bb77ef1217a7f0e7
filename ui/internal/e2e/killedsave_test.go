//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// largeMap returns a scenario of 1024 × 1024 cells in short runs, which is over a megabyte.
func largeMap(title string) string {
	return fmt.Sprintf("%s\nfield\n2\nsea 1 1 0 0 2 0 0 200\nland 2 1 0 0 3 0 200 0\n1024 1024\n%s", title, strings.Repeat("3 1 5 2\n", 1024*1024/8))
}

// killOnceWriting kills a process at a random moment just after it first touches the home folder,
// so that the kills fall before, in and after the write, however fast the machine is.
func (d *desktop) killOnceWriting(random *rand.Rand, begin func() *program) {
	d.t.Helper()
	watcher, err := syscall.InotifyInit1(syscall.IN_CLOEXEC | syscall.IN_NONBLOCK)
	check(d.t, err)
	events := os.NewFile(uintptr(watcher), "inotify")
	defer events.Close() //nolint:errcheck // only read
	_, err = syscall.InotifyAddWatch(watcher, d.home, syscall.IN_CREATE|syscall.IN_MODIFY)
	check(d.t, err)

	p := begin()
	check(d.t, events.SetReadDeadline(time.Now().Add(patience)))
	_, err = events.Read(make([]byte, 4096))
	check(d.t, err)
	time.Sleep(time.Microsecond << random.IntN(15)) // up to 16 ms
	p.signal(syscall.SIGKILL)
}

func TestAHundredKillsDuringASaveEachLeaveTheOldFileOrTheNew(t *testing.T) {
	d, random := &desktop{t: t, home: t.TempDir()}, rand.New(rand.NewPCG(1, 2))
	d.write("source.dat", largeMap("new"))
	d.run("convert", "source.dat", "map.dat")
	oldFile, newFile := largeMap("old"), d.read("map.dat")

	outcomes := map[string]int{}
	for kill := range 100 {
		d.write("map.dat", oldFile)
		d.killOnceWriting(random, func() *program { return d.start("convert", "source.dat", "map.dat") })
		got := d.read("map.dat")
		if got != oldFile && got != newFile {
			t.Fatalf("kill %d left %d bytes, which are neither file", kill, len(got))
		}
		outcomes[got[:3]]++
		unfinished, _ := filepath.Glob(d.path(".gridwork-*.tmp"))
		for _, path := range unfinished {
			outcomes["in the middle"]++
			check(t, os.Remove(path))
		}
	}
	t.Log(outcomes)
	if outcomes["in the middle"] == 0 {
		t.Error("no kill fell in the middle of a save, so this showed nothing")
	}
}
