package action

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// Toolbar is a row of captioned icons. In a window too narrow for it the optional group goes,
// and then a More button turns the pages of what is between the first and the last group.
type Toolbar struct {
	First, Optional Group
	Middle          []Group
	Last            Group
	Spare           fyne.CanvasObject // gets the room that is left over; may be nil
}

// Toolbar returns a toolbar's widgets.
func (t *Table) Toolbar(bar Toolbar) fyne.CanvasObject {
	row := func(group Group, separated bool) *fyne.Container {
		return widgets.Row(0, t.toolButtons(group, separated)...)
	}
	first, optional, middle, last := row(bar.First, false), row(bar.Optional, true), t.newPager(bar.Middle), row(bar.Last, true)
	spare := cmp.Or[fyne.CanvasObject](bar.Spare, &fyne.Container{})
	return widgets.Inset(4, 3, widgets.Arrange(
		func() fyne.Size { return first.MinSize().AddWidthHeight(last.MinSize().Width+2*widgets.TouchSize, 0) },
		func(size fyne.Size) {
			left, right := first.MinSize().Width, size.Width-last.MinSize().Width
			widgets.Place(first, 0, 0, left, size.Height)
			widgets.Place(last, right, 0, size.Width-right, size.Height)
			widgets.Place(optional, left, 0, optional.MinSize().Width, size.Height)
			optional.Hidden = left+optional.MinSize().Width+middle.width() > right
			if !optional.Hidden {
				left += optional.MinSize().Width
			}
			widgets.Place(middle.content, left, 0, right-left, size.Height)
			used := min(left+middle.width(), right)
			widgets.Place(spare, used, 0, right-used, size.Height)
			t.fitMenuBar(t.window.Canvas().Size().Width)
		}, first, optional, middle.content, spare, last))
}

// toolButtons joins a separator to the first button, so that no page ends with one.
func (t *Table) toolButtons(group Group, separated bool) (buttons []fyne.CanvasObject) {
	for _, a := range group {
		buttons = append(buttons, t.ToolButton(a))
	}
	if separated && len(buttons) > 0 {
		buttons[0] = widgets.Row(0, widgets.Inset(3, 8, widget.NewSeparator()), buttons[0])
	}
	return buttons
}

// pager shows as many whole buttons as fit.
type pager struct {
	content     *fyne.Container
	buttons     []fyne.CanvasObject
	more        fyne.CanvasObject
	first, next int // the buttons that start this page and the next
}

func (t *Table) newPager(groups []Group) *pager {
	p := &pager{}
	for _, group := range groups {
		p.buttons = append(p.buttons, t.toolButtons(group, true)...)
	}
	p.more = t.ToolButton(&Action{Label: tr.T("More"), Icon: theme.MoreHorizontalIcon(), Run: func() {
		p.first = p.next % len(p.buttons)
		p.content.Refresh()
	}})
	p.content = widgets.Arrange(func() fyne.Size { return fyne.Size{} }, p.place, slices.Concat(p.buttons, []fyne.CanvasObject{p.more})...)
	return p
}

func (p *pager) width() (total float32) {
	for _, button := range p.buttons {
		total += button.MinSize().Width
	}
	return total
}

func (p *pager) place(size fyne.Size) {
	room, paged := size.Width, p.width() > size.Width
	widgets.SetVisible(p.more, paged)
	if paged {
		room -= p.more.MinSize().Width
		widgets.Place(p.more, room, 0, size.Width-room, size.Height)
	} else {
		p.first = 0
	}
	var x float32
	p.next = p.first
	for i, button := range p.buttons {
		width := button.MinSize().Width
		shown := i == p.first || i == p.next && x+width <= room
		widgets.SetVisible(button, shown)
		if shown {
			widgets.Place(button, x, 0, width, size.Height)
			x, p.next = x+width, i+1
		}
	}
}
