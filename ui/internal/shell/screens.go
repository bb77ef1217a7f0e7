package shell

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// screens puts frames before the user: each in its own window on a desktop, and one at a time on a phone.
type screens interface {
	// open shows the frame that build makes for a window.
	open(size fyne.Size, build func(fyne.Window) *frame)
	raise(*frame)
	close(*frame)
}

type desktopScreens struct{ app fyne.App }

func (s desktopScreens) open(size fyne.Size, build func(fyne.Window) *frame) {
	window := s.app.NewWindow("")
	window.SetPadded(false)
	window.Resize(size)
	f := build(window)
	window.SetContent(f.content)
	f.actions.Install()
	window.Canvas().SetOnTypedKey(f.typedKey)
	window.SetCloseIntercept(f.owner.Close)
	window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { f.owner.dropped(uris) })
	window.Resize(size)
	window.Show()
}

func (desktopScreens) raise(f *frame) { f.window.RequestFocus() }

// close empties the window first. Fyne's cache of text textures holds on to a closed window for
// good, and through it would hold the view, the document and its whole history.
func (desktopScreens) close(f *frame) {
	c := f.window.Canvas()
	for _, overlay := range c.Overlays().List() {
		c.Overlays().Remove(overlay)
	}
	f.actions.Uninstall()
	c.SetOnTypedKey(nil)
	f.window.SetCloseIntercept(nil)
	f.window.SetOnDropped(func(fyne.Position, []fyne.URI) {})
	f.window.SetContent(&canvas.Rectangle{})
	f.window.Close()
}
