// Package analysis shows what a scenario's numbers mean: its problems, where divisions can go, and
// how the nations compare. Every analysis runs off the UI thread on a snapshot.
package analysis

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/render"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// Insight is what the analyses add to the window.
type Insight struct {
	Tabs    []widgets.Tab         // beside the inspector
	Overlay func() render.Overlay // asked for at each drawing of the map
	Legend  fyne.CanvasObject     // to lay over the whole map
	Actions action.Group          // in the View menu
}

// New returns the analyses of a window's scenario. The window ends their work when it closes.
func New(window *shell.Window, w *workspace.Workspace) Insight {
	problems, balance, overlay := newProblemList(window, w), newBalance(window, w), newOverlay(window, w)
	return Insight{
		Tabs: []widgets.Tab{
			{Title: tr.T("Problems"), Badge: problems.count, Content: problems.content},
			{Title: tr.T("Balance"), Content: balance.content, Turned: balance.setShown},
		},
		Overlay: overlay.current, Legend: overlay.legend.content, Actions: overlay.actions(),
	}
}

func cells(s scenario.Scenario) int { return s.Map.Width() * s.Map.Height() }
