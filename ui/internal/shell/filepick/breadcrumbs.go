package filepick

import (
	"os"
	"path/filepath"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"gridwork/fileio/source"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/theme"
	"gridwork/ui/internal/widgets"
)

// breadcrumbs has a button for a folder and for each one above it. Where they don't all fit, the first are left out.
type breadcrumbs struct {
	*fyne.Container
	enter func(folder string)
}

func newBreadcrumbs(enter func(folder string)) *breadcrumbs {
	b := &breadcrumbs{enter: enter}
	b.Container = widgets.Arrange(func() fyne.Size { return fyne.Size{} }, b.place)
	return b
}

func (b *breadcrumbs) show(folder string) {
	home, _ := os.UserHomeDir()
	b.Objects = nil
	for path, top := folder, false; !top; path = filepath.Dir(path) {
		name := shortened(filepath.Base(path), 24)
		top = path == home || path == filepath.Dir(path)
		if path == home {
			name = tr.T("Home")
		} else if top {
			name = tr.T("Computer")
		}
		var crumb fyne.CanvasObject
		if path == folder {
			here := widgets.NewText(name, theme.Ink)
			here.Style.Bold = true
			crumb = widgets.Inset(8, 0, here)
		} else {
			target := path
			button := widgets.NewButton(name, nil, func() { b.enter(target) })
			button.Importance = widget.LowImportance
			crumb = widgets.Row(0, button, widgets.NewText("›", theme.Muted))
		}
		b.Objects = slices.Insert(b.Objects, 0, crumb)
	}
	b.Refresh()
}

func (b *breadcrumbs) place(size fyne.Size) {
	var left float32
	for _, crumb := range b.Objects {
		left += crumb.MinSize().Width
	}
	area := widgets.AreaOf(size)
	for i, crumb := range b.Objects {
		width := crumb.MinSize().Width
		fits := left <= area.Width+1 || i == len(b.Objects)-1
		widgets.SetVisible(crumb, fits)
		if fits {
			area.CutLeft(width, 0).Put(crumb)
		}
		left -= width
	}
}

// shortened makes a folder's name fit on a button.
func shortened(name string, most int) string {
	runes := []rune(source.Printable(name))
	if len(runes) > most {
		runes = append(runes[:most-1], '…')
	}
	return string(runes)
}
