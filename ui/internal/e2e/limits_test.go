//go:build linux

package e2e

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	endian "encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"
)

// Each of these files asks for far more memory than the cap allows, so a reader that
// allocated before it checked would be killed, and not name the limit.
func TestLimitsAreEnforcedUnderAMemoryCap(t *testing.T) {
	const capKiB = 200 << 10
	d := &desktop{t: t, home: t.TempDir()}
	const field = "title\nfield\n1\nsea 1 1 0 0 2 0 0 0\n"
	d.write("small.dat", field+"1 1\n1 1\n")
	d.write("huge.png", pngHeader(60000, 60000))
	d.write("huge.txt", "")
	check(t, os.Truncate(d.path("huge.txt"), 2<<30))

	capped := func(args ...string) (string, int) {
		cmd := d.command("sh", append([]string{"-c", fmt.Sprintf(`ulimit -d %d && exec "$0" "$@"`, capKiB), binary}, args...)...)
		output, _ := cmd.CombinedOutput()
		return string(output), cmd.ProcessState.ExitCode()
	}
	if output, status := capped("show", "small.dat"); status != 0 {
		t.Fatalf("the cap stops even a small file: %s", output)
	}

	for name, c := range map[string]struct{ content, limit string }{
		"huge.txt":     {"", "256 MiB"},
		"wide.dat":     {field + "100000 100000\n2000000000 1\n", "4096"},
		"terrains.dat": {"title\nfield\n2000000000\nsea 1 1 0 0 2 0 0 0\n", "65535"},
		"nation.dat":   {field + "1 1\n1 1\nnation\nA 1 2000000000 0 0 0 0\n1 2 3\nend\n", "65535"},
		"board.txt":    {"100000\n\nH32\nH20\n\nH32\nH20\n", "26"},
		"sheet.html":   {`<applet><param name=data value=small.dat><param name=image value=huge.png></applet>`, "64 million"},
		"wide.tmx":     {tiledMap(100000, "zlib", ""), "4096"},
		"zlib.tmx":     {tiledMap(8, "zlib", bomb(t, func(w io.Writer) io.WriteCloser { z, _ := zlib.NewWriterLevel(w, 1); return z })), "64 cells"},
		"gzip.tmx":     {tiledMap(8, "gzip", bomb(t, func(w io.Writer) io.WriteCloser { z, _ := gzip.NewWriterLevel(w, 1); return z })), "64 cells"},
		"zstd.tmx":     {tiledMap(8, "zstd", bomb(t, func(w io.Writer) io.WriteCloser { z, _ := zstd.NewWriter(w); return z })), "64 cells"},
	} {
		if c.content != "" {
			d.write(name, c.content)
		}
		output, status := capped("check", name)
		if !strings.HasPrefix(output, name+":") || !strings.Contains(strings.ReplaceAll(output, ",", ""), c.limit) {
			t.Errorf("%s: exit status %d, and the limit %s is not named in:\n%.500s", name, status, c.limit, output)
		}
	}
	if output, status := capped("convert", "--tile-size", "2048", d.sample("scenario/chuhan.dat"), "out.png"); status != 1 || !strings.Contains(output, "400 million") {
		t.Errorf("a huge picture: exit status %d:\n%.500s", status, output)
	}
}

func pngHeader(width, height uint32) string {
	chunk := append(endian.BigEndian.AppendUint32(endian.BigEndian.AppendUint32([]byte("IHDR"), width), height), 8, 6, 0, 0, 0)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0d" + string(endian.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk)))
}

func tiledMap(side int, compression, data string) string {
	return fmt.Sprintf(`<map orientation="orthogonal" width="%[1]d" height="%[1]d" tilewidth="8" tileheight="8">
<layer name="ground" width="%[1]d" height="%[1]d"><data encoding="base64" compression="%s">%s</data></layer></map>`, side, compression, data)
}

// bomb returns 300 MiB of zeros, compressed and in base64.
func bomb(t *testing.T, compress func(io.Writer) io.WriteCloser) string {
	t.Helper()
	var packed bytes.Buffer
	w, zeros := compress(&packed), make([]byte, 1<<20)
	for range 300 {
		_, err := w.Write(zeros)
		check(t, err)
	}
	check(t, w.Close())
	return base64.StdEncoding.EncodeToString(packed.Bytes())
}
