package shell

import (
	"slices"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"

	"gridwork/ui/internal/look"
)

// screens puts frames before the user: each in its own window on a desktop, and one at a time on a phone.
type screens interface {
	window(fyne.Size) fyne.Window // for a new frame
	show(*frame)
	raise(*frame)
	close(*frame)
}

type desktopScreens struct{ app fyne.App }

// window opens the window at once. The first time, making its GL context and loading Fyne's
// fonts are most of the wait, so the two are done side by side.
func (s desktopScreens) window(size fyne.Size) fyne.Window {
	var fonts sync.WaitGroup
	defer fonts.Wait()
	fonts.Go(look.LoadFonts)
	window := s.app.NewWindow("")
	window.SetPadded(false)
	window.SetContent(container.NewStack())
	window.Resize(size)
	window.Show()
	return window
}

func (desktopScreens) show(f *frame) {
	f.actions.Install()
	f.window.Canvas().SetOnTypedKey(f.typedKey)
	f.window.SetCloseIntercept(f.owner.Close)
	f.window.SetOnDropped(func(_ fyne.Position, uris []fyne.URI) { f.owner.dropped(uris) })
	f.window.Content().(*fyne.Container).Add(f.content) // SetContent would lay it out twice, first at its least size
	f.window.Show() // again, which paints at once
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

// phoneScreens is a stack of frames in one window, with home at the bottom.
type phoneScreens struct {
	app   fyne.App
	only  fyne.Window
	stack []*frame
}

func newPhoneScreens(app fyne.App) *phoneScreens {
	s := &phoneScreens{app: app, only: app.NewWindow("Gridwork")}
	s.only.SetPadded(false)
	s.only.Canvas().SetOnTypedKey(s.typedKey)
	s.only.Show()
	return s
}

func (s *phoneScreens) window(fyne.Size) fyne.Window { return s.only }

func (s *phoneScreens) show(f *frame) { s.raise(f) }

func (s *phoneScreens) raise(f *frame) {
	s.remove(f)
	s.stack = append(s.stack, f)
	s.only.SetContent(f.content)
}

func (s *phoneScreens) close(f *frame) {
	s.remove(f)
	if len(s.stack) > 0 {
		s.only.SetContent(s.top().content)
	}
}

func (s *phoneScreens) remove(f *frame) {
	s.stack = slices.DeleteFunc(s.stack, func(other *frame) bool { return other == f })
}

func (s *phoneScreens) top() *frame { return s.stack[len(s.stack)-1] }

// typedKey makes Android's Back close a dialog, then the document, and then leave the app.
func (s *phoneScreens) typedKey(event *fyne.KeyEvent) {
	switch {
	case len(s.stack) == 0:
	case event.Name != mobile.KeyBack:
		s.top().typedKey(event)
	case s.top().busy():
		s.top().typedKey(&fyne.KeyEvent{Name: fyne.KeyEscape})
	case len(s.stack) > 1:
		s.top().owner.Close()
	default:
		if driver, ok := s.app.Driver().(mobile.Driver); ok {
			driver.GoBack()
		}
	}
}
