package shell

import (
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"

	"gridwork/ui/internal/startheap"
	"gridwork/ui/internal/theme"
)

// screens puts frames before the user: each in its own window on a desktop, and one at a time on a phone.
type screens interface {
	// open shows the frame that build makes for a window. Before that, prepare may run off the UI
	// thread, which is waiting meanwhile. It can make and lay out widgets that are in no window.
	open(size fyne.Size, prepare func(), build func(fyne.Window) *frame)
	raise(*frame)
	close(*frame)
}

type desktopScreens struct{ app fyne.App }

// open uses another core while the window's GL context is made, which is most of the wait for the first window.
func (s desktopScreens) open(size fyne.Size, prepare func(), build func(fyne.Window) *frame) {
	var meanwhile sync.WaitGroup
	waiting := make(chan struct{})
	meanwhile.Go(func() {
		startheap.Reserve()
		theme.LoadFonts()
		<-waiting
		prepare()
	})

	window, holder := s.app.NewWindow(""), newLateContent()
	window.SetPadded(false)
	window.Resize(size)
	window.SetContent(holder.container)
	holder.build = func() fyne.CanvasObject {
		meanwhile.Wait()
		f := build(window)
		f.actions.Install()
		window.Canvas().SetOnTypedKey(f.typedKey)
		window.SetCloseIntercept(f.owner.Close)
		window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { f.owner.dropped(uris) })
		return f.content
	}
	close(waiting)
	window.Show()
	holder.fill() // for a driver that has not asked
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

// lateContent is built when it is next asked for its size. Showing a window asks that between
// making the GL context and the first painting, and Fyne has no other hook there.
type lateContent struct {
	container *fyne.Container
	build     func() fyne.CanvasObject
}

func newLateContent() *lateContent {
	c := &lateContent{}
	c.container = container.New(c)
	return c
}

func (c *lateContent) fill() {
	if build := c.build; build != nil {
		c.build = nil
		c.container.Add(build())
	}
}

func (c *lateContent) MinSize([]fyne.CanvasObject) fyne.Size {
	c.fill()
	return layout.NewStackLayout().MinSize(c.container.Objects)
}

func (*lateContent) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	layout.NewStackLayout().Layout(objects, size)
}
