// Package analysis shows what a scenario's numbers mean: its problems, where divisions can go, and
// how the nations compare. Every analysis runs off the UI thread on a snapshot.
package analysis

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// Analyses is what the analyses add to the window.
type Analyses struct {
	Tabs    []widgets.Tab              // beside the inspector
	Overlay bind.Value[render.Overlay] // for the map to draw
	Legend  fyne.CanvasObject          // to lay over the whole map
	Actions action.Group               // in the View menu
}

// New returns the analyses of a window's scenario. The window ends their work when it closes.
func New(window *shell.Window, w *workspace.Workspace) Analyses {
	problems, balance, overlay := newProblemList(window, w), newBalance(window, w), newOverlay(window, w)
	return Analyses{
		Tabs: []widgets.Tab{
			{Title: tr.T("Problems"), Badge: problems.count, Content: problems.content},
			{Title: tr.T("Balance"), Content: balance.content, OnShown: balance.setShown},
		},
		Overlay: overlay.drawn, Legend: overlay.legend.content, Actions: overlay.actions(),
	}
}

func cells(s scenario.Scenario) int { return s.Map.Width() * s.Map.Height() }
