package widgets

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
)

func TestADialogScrollsToTheFocusAndByTheWheelOverAnEntry(t *testing.T) {
	app := test.NewTempApp(t)
	window := app.NewWindow("")
	window.Resize(fyne.NewSize(400, 300))
	fields, last := Column(4), NewEntry()
	for range 12 {
		fields.Add(NewEntry())
	}
	fields.Add(last)
	d := Ask(window.Canvas(), Question{Title: "Many", Content: fields, Choices: []Choice{Done()}})

	window.Canvas().Focus(last)
	at, view := app.Driver().AbsolutePositionForObject(last), app.Driver().AbsolutePositionForObject(d.scroll)
	if at.Y < view.Y || at.Y+last.Size().Height > view.Y+d.scroll.Size().Height {
		t.Fatalf("the field is at %v, outside the view at %v", at, view)
	}
	before := d.scroll.Offset.Y
	test.Scroll(window.Canvas(), at.AddXY(20, 12), 0, 30)
	if d.scroll.Offset.Y != before-30 {
		t.Errorf("the wheel moved the form from %v to %v", before, d.scroll.Offset.Y)
	}
}
