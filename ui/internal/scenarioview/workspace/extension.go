package workspace

import (
	"context"

	"fyne.io/fyne/v2"

	"gridwork/core/model"
	"gridwork/fileio"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/maprender"
)

// Extension is what an analysis adds to the window. Any part may be left out.
type Extension struct {
	Tabs    []Tab                    // beside the inspector
	Overlay func() maprender.Overlay // asked for at each drawing of the map
	Legend  fyne.CanvasObject        // over the map, at its bottom left
	Actions []action.Group           // in the View menu
	Close   func()
}

// Tab is a page of the right-hand panel, which is about 290 units wide.
type Tab struct {
	Title   string
	Badge   model.Value[int] // shown after the title unless it is 0; may be nil
	Content fyne.CanvasObject
	Turned  func(open bool) // may be nil
}

// Starter is a page of the New dialog.
type Starter struct {
	Title   string
	Content fyne.CanvasObject // is given about 520 × 380 units
	Ready   func() bool       // may be nil
	Close   func()            // may be nil

	// Make reads the page, and returns the work of making its scenario, to run off the UI thread.
	Make func() func(context.Context) (fileio.Scenario, error)
}
