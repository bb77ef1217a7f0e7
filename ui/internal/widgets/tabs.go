package widgets

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/ui/internal/bind"
)

// Tab is a page of a [Tabs].
type Tab struct {
	Title   string
	Badge   bind.Value[int] // shown after the title unless it is 0; may be nil
	Content fyne.CanvasObject
	OnShown func(open bool) // may be nil
}

// Tabs is a row of tabs and the page of the open one, for its owner to place.
type Tabs struct {
	Bar, Page *fyne.Container
	Open      int

	pages   []Tab
	changed func()
}

// NewTabs returns tabs that are open at the first page. Changed is called after each change of page.
func NewTabs(pages []Tab, changed func()) *Tabs {
	t := &Tabs{Bar: Row(2), Page: container.NewStack(), pages: pages, changed: changed}
	for i, page := range pages {
		chip := NewTextChip(page.Title, func() { t.Select(i) })
		t.Bar.Add(chip)
		if page.Badge != nil {
			bind.Watch(page.Badge, func(count int) {
				badge := ""
				if count != 0 {
					badge = strconv.Itoa(count)
				}
				chip.Label.Set(Picture{}, page.Title, badge)
				t.Bar.Refresh()
			})
		}
	}
	t.Select(0)
	return t
}

// Select opens a page.
func (t *Tabs) Select(to int) {
	t.Open, t.Page.Objects = to, []fyne.CanvasObject{t.pages[to].Content}
	for i, chip := range t.Bar.Objects {
		chip.(*Chip).SetLit(i == to)
		if shown := t.pages[i].OnShown; shown != nil {
			shown(i == to)
		}
	}
	t.Page.Refresh()
	t.changed()
}

// Pages returns the pages, in the order of their tabs.
func (t *Tabs) Pages() []Tab { return t.pages }
