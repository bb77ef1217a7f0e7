package dialogs

import (
	"context"
	"image"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/ui/internal/kit"
	"gridwork/ui/internal/maprender"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/starters"
	"gridwork/ui/internal/tr"
)

// Work makes a scenario, off the UI thread.
type Work = func(context.Context) (fileio.Scenario, error)

// starter is a page of the New dialog.
type starter struct {
	title           string
	fields, picture fyne.CanvasObject
	ready           func() bool
	work            func() Work // reads the page
}

// New asks what to start from.
func New(window *shell.Window, create func(Work)) {
	var dialog *kit.Dialog
	changed := func() {
		if dialog != nil {
			dialog.Changed()
		}
	}
	generator := newGenerator(window, changed)
	pages := []starter{
		blank(changed), generator.page(),
		finished(tr.T("Example"), tr.T("Two small nations on either side of a river, to learn the editor with."), starters.Example),
		finished(tr.T("Chu–Han"), tr.T("China in 205 BC, named in Japanese. All its numbers are invented."), starters.ChuHan),
	}
	var tabs []parts.Tab
	for _, page := range pages {
		tabs = append(tabs, parts.Tab{Title: page.title, Content: page.content(window.Canvas())})
	}
	book := parts.NewBook(tabs, changed)
	dialog = window.Ask(kit.Question{
		Title: tr.T("New Scenario"), Width: 620, Content: kit.Column(6, container.NewHScroll(book.Tabs), book.Page),
		Choices: []kit.Choice{{Label: tr.T("Cancel"), Role: kit.Cancelling, Run: generator.stop}, {
			Label: tr.T("Create"), Role: kit.Default,
			Ready: func() bool { return pages[book.Open].ready() },
			Run: func() {
				generator.stop()
				create(pages[book.Open].work())
			},
		}},
	})
}

// content puts the picture under the fields, or beside them in a low window. Pages are of one height, so that their tabs stay still.
func (s starter) content(c fyne.Canvas) fyne.CanvasObject {
	const gap, leastPicture, roundThePage = 10, 80, 210
	minSize := func() fyne.Size {
		height := s.fields.MinSize().Height
		if !kit.IsLow(c) {
			height += gap + leastPicture
		}
		return fyne.NewSize(0, max(height, min(380, c.Size().Height-roundThePage)))
	}
	return kit.Arrange(minSize, func(size fyne.Size) {
		if kit.IsLow(c) {
			width := float32(int(size.Width * 0.64))
			kit.Place(s.fields, 0, 0, width, size.Height)
			kit.Place(s.picture, width+gap, 0, size.Width-width-gap, size.Height)
			return
		}
		s.fields.Resize(fyne.NewSize(size.Width, s.fields.Size().Height)) // wrapped text knows its height only at a width
		height := s.fields.MinSize().Height
		kit.Place(s.fields, 0, 0, size.Width, height)
		kit.Place(s.picture, 0, height+gap, size.Width, size.Height-height-gap)
	}, s.fields, s.picture)
}

func blank(changed func()) starter {
	size, title, f := scenario.Point{X: 32, Y: 24}, starters.Blank(1, 1).Scenario.Title, &form{}
	made := func() fileio.Scenario {
		document := starters.Blank(size.X, size.Y)
		document.Scenario.Title = title
		return document
	}
	picture := preview(made, maprender.Grid)
	f.changed = func() {
		picture.Refresh()
		changed()
	}
	about := note(tr.T("Grassland, with the standard terrains and troop types."))
	return starter{
		title: tr.T("Blank"), fields: kit.Column(4, f.text(tr.T("Title"), &title), f.mapSize(&size), kit.Flush(about)), picture: picture,
		ready: f.ready, work: func() Work { return done(made()) },
	}
}

// finished is the page for a scenario that is complete.
func finished(title, about string, build func() fileio.Scenario) starter {
	document := sync.OnceValue(build)
	return starter{
		title: title, fields: kit.Flush(kit.NewParagraph(about)), picture: preview(document, maprender.Names|maprender.Castles|maprender.Divisions),
		ready: func() bool { return true }, work: func() Work { return done(document()) },
	}
}

func done(document fileio.Scenario) Work {
	return func(context.Context) (fileio.Scenario, error) { return document, nil }
}

func preview(document func() fileio.Scenario, layers maprender.Layers) fyne.CanvasObject {
	var renderer maprender.Renderer
	raster := &canvas.Raster{}
	raster.Generator = func(width, height int) image.Image {
		d, picture := document(), image.NewRGBA(image.Rect(0, 0, width, height))
		scene := maprender.Scene{Scenario: d.Scenario, Properties: d.Properties, Layers: layers, Scale: float64(width) / float64(max(raster.Size().Width, 1))}
		renderer.Draw(picture, scene, maprender.Fit(d.Scenario.Map, picture.Rect.Size()))
		return picture
	}
	return raster
}
