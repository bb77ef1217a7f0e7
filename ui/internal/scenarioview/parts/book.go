package parts

import (
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/model"
)

// Tab is a page of a [Book].
type Tab struct {
	Title   string
	Badge   model.Value[int] // shown after the title unless it is 0; may be nil
	Content fyne.CanvasObject
	Turned  func(open bool) // may be nil
}

// Book is a row of tabs and the page of the open one, for its owner to place.
type Book struct {
	Tabs, Page *fyne.Container
	Open       int

	pages  []Tab
	turned func()
}

// NewBook returns a book that is open at its first page. Turned is called after each turn.
func NewBook(pages []Tab, turned func()) *Book {
	b := &Book{Tabs: kit.Row(2), Page: container.NewStack(), pages: pages, turned: turned}
	for i, page := range pages {
		chip := NewWord(page.Title, func() { b.Turn(i) })
		b.Tabs.Add(chip)
		if page.Badge != nil {
			model.Watch(page.Badge, func(count int) {
				badge := ""
				if count != 0 {
					badge = strconv.Itoa(count)
				}
				chip.Tag.Set(Picture{}, page.Title, badge)
				b.Tabs.Refresh()
			})
		}
	}
	b.Turn(0)
	return b
}

// Turn opens a page.
func (b *Book) Turn(to int) {
	b.Open, b.Page.Objects = to, []fyne.CanvasObject{b.pages[to].Content}
	for i, chip := range b.Tabs.Objects {
		chip.(*Chip).SetLit(i == to)
		if turned := b.pages[i].Turned; turned != nil {
			turned(i == to)
		}
	}
	b.Page.Refresh()
	b.turned()
}

// Pages returns the pages, in the order of their tabs.
func (b *Book) Pages() []Tab { return b.pages }
