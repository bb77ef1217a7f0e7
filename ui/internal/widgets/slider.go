package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Slider is a Fyne slider that passes on the keys that don't move it.
type Slider struct{ widget.Slider }

// NewSlider returns a slider at its least value.
func NewSlider(least, most, step float64) *Slider {
	s := &Slider{widget.Slider{Min: least, Max: most, Step: step, Value: least}}
	s.ExtendBaseWidget(s)
	return s
}

// MinSize is large enough for a finger, on a phone.
func (s *Slider) MinSize() fyne.Size { return ForFinger(s.Slider.MinSize()) }

// TypedKey implements [fyne.Focusable].
func (s *Slider) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyLeft || event.Name == fyne.KeyRight {
		s.Slider.TypedKey(event)
	} else {
		PassKey(s, event)
	}
}

// FocusGained implements [fyne.Focusable].
func (s *Slider) FocusGained() {
	s.Slider.FocusGained()
	Reveal(s)
}
