package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
)

// Flow returns a row of buttons. They are of one width if there is room, and otherwise wrap.
func Flow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&shareOrWrap{}, objects...)
}

// shareOrWrap is a layout that fills each row, and starts another only when it must.
type shareOrWrap struct{ rows int }

func (l *shareOrWrap) MinSize(objects []fyne.CanvasObject) fyne.Size {
	largest := layout.NewStackLayout().MinSize(objects)
	return fyne.NewSize(largest.Width, float32(max(l.rows, 1))*(largest.Height+theme.Padding())-theme.Padding())
}

func (l *shareOrWrap) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	gap, largest := theme.Padding(), layout.NewStackLayout().MinSize(objects)
	width := func(o fyne.CanvasObject) float32 { return o.MinSize().Width + gap }
	if size.Width == 0 || float32(len(objects))*(largest.Width+gap) <= size.Width+gap {
		width = func(fyne.CanvasObject) float32 { return (size.Width + gap) / float32(len(objects)+1) }
	}
	for l.rows = 0; len(objects) > 0; l.rows++ {
		n, used := 1, width(objects[0])
		for ; n < len(objects) && used+width(objects[n]) <= size.Width+gap; n++ {
			used += width(objects[n])
		}
		var x float32
		for _, o := range objects[:n] {
			share := width(o) + (size.Width+gap-used)/float32(n)
			Place(o, x, float32(l.rows)*(largest.Height+gap), share-gap, largest.Height)
			x += share
		}
		objects = objects[n:]
	}
}
