//go:build linux

package e2e

import (
	endian "encoding/binary"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const screenWidth, screenHeight = 1400, 1300

var dangerColor = color.RGBA{R: 0xB5, G: 0x27, B: 0x1D, A: 0xFF}

// screen returns what Xvfb shows, from the XWD file that it keeps its pixels in.
func (d *desktop) screen() *image.RGBA {
	d.t.Helper()
	data, err := os.ReadFile(d.framebuffer)
	check(d.t, err)
	field := func(index int) int { return int(endian.BigEndian.Uint32(data[4*index:])) }
	const colorEntrySize = 12
	headerSize, width, height, stride, colors := field(0), field(4), field(5), field(12), field(19)
	pixels := data[headerSize+colors*colorEntrySize:]
	for i := 0; i+3 < len(pixels); i += 4 {
		pixels[i], pixels[i+2], pixels[i+3] = pixels[i+2], pixels[i], 0xFF
	}
	return &image.RGBA{Pix: pixels, Stride: stride, Rect: image.Rect(0, 0, width, height)}
}

// pixelAt returns one pixel of the screen as blue, green and red. It is cheap enough to poll.
func (d *desktop) pixelAt(x, y int) [3]byte {
	file, err := os.Open(d.framebuffer)
	check(d.t, err)
	defer file.Close() //nolint:errcheck // only read
	// The pixels are at the end of the file.
	_, err = file.Seek(-int64(4*(screenWidth*(screenHeight-y)-x)), io.SeekEnd)
	check(d.t, err)
	var pixel [3]byte
	_, err = file.Read(pixel[:])
	check(d.t, err)
	return pixel
}

// picture returns what the window shows.
func (w window) picture() *image.RGBA {
	return w.screen().SubImage(image.Rectangle{Max: w.size()}).(*image.RGBA)
}

// find returns the smallest rectangle round the pixels of a colour within an area, which
// lets a test find a board or a button without knowing the layout.
func (w window) find(c color.Color, within image.Rectangle) image.Rectangle {
	picture, want := w.picture(), color.RGBAModel.Convert(c)
	var found image.Rectangle
	within = within.Intersect(picture.Rect)
	for y := within.Min.Y; y < within.Max.Y; y++ {
		for x := within.Min.X; x < within.Max.X; x++ {
			if picture.RGBAAt(x, y) == want {
				found = found.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return found
}

// settle waits until the program has dealt with its input and painted. It looks at the program's
// threads and not at the clock alone, so that a loaded machine makes a test slower but not flaky.
func (d *desktop) settle() {
	const quietLooks, between, longest = 6, 12 * time.Millisecond, 5 * time.Second
	for quiet, deadline := 0, time.Now().Add(longest); quiet < quietLooks && time.Now().Before(deadline); quiet++ {
		time.Sleep(between)
		if d.working() {
			quiet = -1
		}
	}
}

// working reports whether a thread of the program or of the X server is running, or waiting for a core or the disk.
func (d *desktop) working() bool {
	for _, pid := range d.processes {
		threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/stat", pid))
		for _, thread := range threads {
			stat, _ := os.ReadFile(thread)
			if _, rest, ok := strings.Cut(string(stat), ") "); ok && (rest[0] == 'R' || rest[0] == 'D') {
				return true
			}
		}
	}
	return false
}

func (d *desktop) writePNG(path string, picture image.Image) {
	d.t.Helper()
	file, err := os.Create(path)
	check(d.t, err)
	check(d.t, png.Encode(file, picture))
	check(d.t, file.Close())
}

func (d *desktop) keepScreenshot() {
	path := filepath.Join(os.TempDir(), strings.ReplaceAll(d.t.Name(), "/", "-")+".png")
	d.writePNG(path, d.screen())
	d.t.Log("the screen at the failure is in", path)
}
