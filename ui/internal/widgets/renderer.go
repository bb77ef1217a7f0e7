package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// NewRenderer returns a renderer for a widget whose objects are always the same. Update places and
// colours them; it runs at the start, when the widget is resized, and when it or the theme changes.
func NewRenderer(objects []fyne.CanvasObject, minSize func() fyne.Size, update func(fyne.Size), owner fyne.Widget) fyne.WidgetRenderer {
	update(owner.Size())
	return &renderer{objects: objects, minSize: minSize, update: update, owner: owner}
}

type renderer struct {
	objects []fyne.CanvasObject
	minSize func() fyne.Size
	update  func(fyne.Size)
	owner   fyne.Widget
}

func (r *renderer) Objects() []fyne.CanvasObject { return r.objects }
func (r *renderer) MinSize() fyne.Size           { return r.minSize() }
func (r *renderer) Layout(size fyne.Size)        { r.update(size) }
func (r *renderer) Destroy()                     {}

func (r *renderer) Refresh() {
	r.update(r.owner.Size())
	for _, object := range r.objects {
		object.Refresh()
	}
	canvas.Refresh(r.owner) // an object that has never been visible asks for no frame by itself
}
