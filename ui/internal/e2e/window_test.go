//go:build linux

package e2e

import (
	"fmt"
	"image"
	"strconv"
	"strings"
)

// window is one of the program's windows. Its points are in pixels from its top left corner, menu bar included.
type window struct {
	*desktop
	id string
}

// window waits for the window whose title matches a regular expression, and gives it the keyboard.
func (d *desktop) window(title string) window {
	d.t.Helper()
	w := window{desktop: d}
	d.waitFor("a window titled "+title, func() bool {
		found, _ := d.command("xdotool", "search", "--onlyvisible", "--name", title).Output()
		w.id, _, _ = strings.Cut(string(found), "\n")
		return w.id != ""
	})
	w.xdotool("windowmove", w.id, "0", "0", "windowraise", w.id, "windowfocus", "--sync", w.id)
	w.settle()
	return w
}

func (w window) xdotool(args ...string) string {
	w.t.Helper()
	output, err := w.command("xdotool", args...).CombinedOutput()
	if err != nil {
		w.t.Fatalf("xdotool %s: %v\n%s", strings.Join(args, " "), err, output)
	}
	return strings.TrimSpace(string(output))
}

func (w window) title() string { return w.xdotool("getwindowname", w.id) }

// waitForTitle waits until the title starts with some text. A leading star means unsaved changes.
func (w window) waitForTitle(prefix string) {
	w.t.Helper()
	w.waitFor("the title "+prefix, func() bool { return strings.HasPrefix(w.title(), prefix) })
}

func (w window) size() image.Point {
	w.t.Helper()
	var size image.Point
	_, geometry, _ := strings.Cut(w.xdotool("getwindowgeometry", w.id), "Geometry: ")
	_, err := fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y)
	check(w.t, err)
	return size
}

func (w window) resize(width, height int) {
	w.t.Helper()
	w.xdotool("windowsize", "--sync", w.id, strconv.Itoa(width), strconv.Itoa(height))
	w.settle()
}

// keys presses keys by xdotool's names, such as "Down", "5" and "ctrl+s", and waits for their effect.
func (w window) keys(keys ...string) {
	w.t.Helper()
	w.xdotool(append([]string{"key", "--delay", "20"}, keys...)...)
	w.settle()
}

func (w window) typeText(text string) {
	w.t.Helper()
	w.xdotool("type", "--delay", "15", "--", text)
	w.settle()
}

func (w window) moveTo(p image.Point) {
	w.t.Helper()
	w.xdotool("mousemove", "--window", w.id, strconv.Itoa(p.X), strconv.Itoa(p.Y))
	w.settle()
}

func (w window) click(p image.Point) {
	w.t.Helper()
	w.moveTo(p)
	w.xdotool("click", "1")
	w.settle()
}

// drag presses the left button at the first point and lets go at the last.
func (w window) drag(points ...image.Point) {
	w.t.Helper()
	w.moveTo(points[0])
	w.xdotool("mousedown", "1")
	for _, p := range points[1:] {
		w.moveTo(p)
	}
	w.xdotool("mouseup", "1")
	w.settle()
}

// saveAs saves under a new name in the home folder, through the save dialog, and waits for the file.
func (w window) saveAs(name string) {
	w.t.Helper()
	w.keys("ctrl+shift+s")
	w.typeText(name)
	w.keys("Return")
	w.waitForTitle(name)
}
