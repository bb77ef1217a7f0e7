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
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

// Work makes a scenario, off the UI thread.
type Work = func(context.Context) (fileio.Scenario, error)

// New asks what to start from. Pages gets a function to call when a page's readiness may have changed.
func New(c fyne.Canvas, pages func(changed func()) []workspace.Starter, create func(Work)) {
	var dialog *kit.Dialog
	changed := func() {
		if dialog != nil {
			dialog.Changed()
		}
	}
	starters := pages(changed)
	var tabs []workspace.Tab
	for _, starter := range starters {
		tabs = append(tabs, workspace.Tab{Title: starter.Title, Content: starter.Content})
	}
	book := workspace.NewBook(tabs, changed)
	closeAll := func() {
		for _, starter := range starters {
			if starter.Close != nil {
				starter.Close()
			}
		}
	}
	dialog = kit.Ask(c, kit.Question{
		Title: tr.T("New Scenario"), Width: 600, Content: kit.Column(10, container.NewHScroll(book.Tabs), kit.AtLeast(0, 380, book.Page)),
		Choices: []kit.Choice{{Label: tr.T("Cancel"), Role: kit.Cancelling, Run: closeAll}, {
			Label: tr.T("Create"), Role: kit.Default,
			Ready: func() bool { ready := starters[book.Open].Ready; return ready == nil || ready() },
			Run: func() {
				work := starters[book.Open].Make()
				closeAll()
				create(work)
			},
		}},
	})
}

// Blank is the page for an empty map.
func Blank(blank func(width, height int) fileio.Scenario, changed func()) workspace.Starter {
	size, title, f := scenario.Point{X: 32, Y: 24}, blank(1, 1).Scenario.Title, &form{}
	made := func(size scenario.Point) fileio.Scenario {
		document := blank(size.X, size.Y)
		document.Scenario.Title = title
		return document
	}
	picture := preview(func() fileio.Scenario { return made(size) }, maprender.Grid)
	f.changed = func() {
		picture.Refresh()
		changed()
	}
	fields := kit.Column(8, flush(kit.NewParagraph(tr.T("Grassland, with the standard terrains and troop types."))), f.text(tr.T("Title"), &title), f.mapSize(&size))
	return workspace.Starter{
		Title: tr.T("Blank map"), Content: parts.Edges{Top: kit.Inset(0, 6, fields)}.Around(picture), Ready: f.ready,
		Make: func() Work { return ready(made(size)) },
	}
}

// Finished is the page for a scenario that is complete.
func Finished(title, about string, build func() fileio.Scenario) workspace.Starter {
	document := sync.OnceValue(build)
	picture := preview(document, maprender.Names|maprender.Castles|maprender.Divisions)
	return workspace.Starter{
		Title: title, Content: parts.Edges{Top: kit.Inset(0, 6, flush(kit.NewParagraph(about)))}.Around(picture),
		Make: func() Work { return ready(document()) },
	}
}

func ready(document fileio.Scenario) Work {
	return func(context.Context) (fileio.Scenario, error) { return document, nil }
}

func preview(document func() fileio.Scenario, layers maprender.Layers) fyne.CanvasObject {
	var renderer maprender.Renderer
	return canvas.NewRaster(func(width, height int) image.Image {
		d, picture := document(), image.NewRGBA(image.Rect(0, 0, width, height))
		renderer.Draw(picture, maprender.Scene{Scenario: d.Scenario, Properties: d.Properties, Layers: layers}, maprender.Fit(d.Scenario.Map, picture.Rect.Size()))
		return picture
	})
}
