package parts

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"
)

// ScrollTo scrolls up or down as little as it takes to show an object, which Fyne doesn't do for the focus.
func ScrollTo(scroll *container.Scroll, object fyne.CanvasObject) {
	const margin = 22 // for its label
	driver := fyne.CurrentApp().Driver()
	top := driver.AbsolutePositionForObject(object).Y - driver.AbsolutePositionForObject(scroll).Y
	if by := min(top-margin, max(top+object.Size().Height+margin-scroll.Size().Height, 0)); by != 0 {
		scroll.ScrollToOffset(scroll.Offset.AddXY(0, by))
	}
}

// ScrollingForm lays something unseen over a scroller that gives it the wheel, and a finger's drags.
// Entries in it would swallow those.
func ScrollingForm(scroll *container.Scroll) fyne.CanvasObject {
	if fyne.CurrentDevice().IsMobile() {
		c := &dragCatcher{Draggable: scroll}
		c.ExtendBaseWidget(c)
		return container.NewStack(scroll, c)
	}
	c := &wheelCatcher{Scrollable: scroll}
	c.ExtendBaseWidget(c)
	return container.NewStack(scroll, c)
}

type (
	wheelCatcher struct {
		unseen
		fyne.Scrollable
	}
	dragCatcher struct {
		unseen
		fyne.Draggable
	}
	unseen struct{ widget.BaseWidget }
)

func (*unseen) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(container.NewStack())
}

// IsAbove reports whether an object, with only containers between it and a scroller, is over the top of its view.
func IsAbove(scroll *container.Scroll, object fyne.CanvasObject) bool {
	if scroll.Offset.Y == 0 {
		return false
	}
	top, found := topWithin(scroll.Content, object)
	return found && top+object.Size().Height <= scroll.Offset.Y
}

func topWithin(parent, object fyne.CanvasObject) (top float32, found bool) {
	if group, ok := parent.(*fyne.Container); ok {
		for _, child := range group.Objects {
			if top, found := topWithin(child, object); found {
				return child.Position().Y + top, true
			}
		}
	}
	return 0, parent == object
}
