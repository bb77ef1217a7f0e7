// Package analysis shows what a scenario's numbers mean: its problems, where divisions can go, how the
// nations compare, and how the computer plays them. Every analysis runs off the UI thread on a snapshot.
package analysis

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/obstacles"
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
	Reset   func()                     // forgets what was found about the document before
}

// New returns the analyses of a window's scenario. The window ends their work when it closes.
func New(window *shell.Window, w *workspace.Workspace, editor obstacles.Editor) Analyses {
	problems, overlay := newProblemList(window, w), newOverlay(window, w)
	playtest := newPlaytestPanel(window, w, overlay, editor)
	balance := newBalance(window, w, func() {
		w.ShowPage(playtest.content)
		playtest.run()
	})
	return Analyses{
		Tabs: []widgets.Tab{
			{Title: tr.T("Problems"), Badge: problems.count, Content: problems.content},
			{Title: tr.T("Balance"), Content: balance.content, OnShown: balance.setShown},
			{Title: tr.T("Play-test"), Content: playtest.content},
		},
		Overlay: overlay.drawn, Legend: overlay.legend.content, Actions: overlay.actions(), Reset: playtest.reset,
	}
}

func cells(s scenario.Scenario) int { return s.Map.Width() * s.Map.Height() }
