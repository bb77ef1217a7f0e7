package export_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// BenchmarkPNG runs both programs on one Tiled map of 256 × 256 cells of 40 pixels.
func BenchmarkPNG(b *testing.B) {
	dir := b.TempDir()
	gridwork, in, out := filepath.Join(dir, "gridwork"), filepath.Join(dir, "map.tmx"), filepath.Join(dir, "map.png")
	run(b, "go", "build", "-o", gridwork, "gridwork")
	run(b, gridwork, "scenario", "new", "--size", "256x256", "--seed", "1", "-o", in)

	for name, args := range map[string][]string{
		"blended":       {gridwork, "convert", in, out},
		"plain":         {gridwork, "convert", "--plain", in, out},
		"tmxrasterizer": {"tmxrasterizer", in, out},
	} {
		b.Run(name, func(b *testing.B) {
			if _, err := exec.LookPath(args[0]); err != nil {
				b.Skip("Tiled is not installed")
			}
			var cpu time.Duration
			var peakKiB int64
			for b.Loop() {
				state := run(b, args...)
				cpu += state.UserTime() + state.SystemTime()
				peakKiB = max(peakKiB, int64(state.SysUsage().(*syscall.Rusage).Maxrss)) //nolint:unconvert // it has 32 bits on some processors
			}
			b.ReportMetric(cpu.Seconds()/float64(b.N), "cpu-s/op")
			b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
			if info, err := os.Stat(out); err == nil {
				b.ReportMetric(float64(info.Size())/(1<<20), "file-MiB")
			}
		})
	}
}

func run(b *testing.B, args ...string) *os.ProcessState {
	b.Helper()
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "CGO_ENABLED=0")
	if output, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %v\n%s", args, err, output)
	}
	return cmd.ProcessState
}
