// Package insight shows what a scenario's numbers mean: its problems, where divisions can go, and
// how the nations compare. Every analysis runs off the UI thread on a snapshot.
package insight

import (
	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/maprender"
	"gridwork/ui/internal/scenarioview/parts"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/tr"
)

// Insight is what the analyses add to the window.
type Insight struct {
	Tabs    []parts.Tab              // beside the inspector
	Overlay func() maprender.Overlay // asked for at each drawing of the map
	Legend  fyne.CanvasObject        // to lay over the whole map
	Actions action.Group             // in the View menu
}

// New returns the analyses of a window's scenario. The window ends their work when it closes.
func New(window *shell.Window, w *workspace.Workspace) Insight {
	problems, balance, overlay := newProblemList(window, w), newBalance(window, w), newOverlay(window, w)
	return Insight{
		Tabs: []parts.Tab{
			{Title: tr.T("Problems"), Badge: problems.count, Content: problems.content},
			{Title: tr.T("Balance"), Content: balance.content, Turned: balance.setShown},
		},
		Overlay: overlay.current, Legend: overlay.legend.content, Actions: overlay.actions(),
	}
}

func cells(s scenario.Scenario) int { return s.Map.Width() * s.Map.Height() }
