package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
)

// Flow returns a row of buttons. They are of one width if there is room, and otherwise wrap.
func Flow(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(&shareOrWrap{}, objects...)
}
