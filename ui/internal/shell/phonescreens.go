package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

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

func (s *phoneScreens) open(_ fyne.Size, build func(fyne.Window) *frame) {
	s.raise(build(s.only))
}

func (s *phoneScreens) raise(f *frame) {
	s.remove(f)
	s.stack = append(s.stack, f)
	s.only.SetContent(f.content)
	f.restoreFocus()
}

func (s *phoneScreens) close(f *frame) {
	s.remove(f)
	if len(s.stack) > 0 {
		s.only.SetContent(s.top().content)
		s.top().restoreFocus()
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
		s.only.Canvas().Unfocus() // a field hands in its text as it loses the focus
		s.top().owner.Close()
	default:
		if driver, ok := s.app.Driver().(mobile.Driver); ok {
			driver.GoBack()
		}
	}
}
