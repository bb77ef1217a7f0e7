// Package insight shows what a scenario's numbers mean: its problems, where divisions can go, and
// how the nations compare. Every analysis runs off the UI thread on a snapshot.
package insight

import (
	"gridwork/core/scenario"
	"gridwork/ui/internal/action"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/tr"
)

// New returns the analyses of a window's scenario. The window ends their work when it closes.
func New(window *shell.Window, w *workspace.Workspace) workspace.Extension {
	problems, balance, overlay := newProblemList(window, w), newBalance(window, w), newOverlay(window, w)
	return workspace.Extension{
		Tabs: []workspace.Tab{
			{Title: tr.T("Problems"), Badge: problems.count, Content: problems.content},
			{Title: tr.T("Balance"), Content: balance.content, Turned: balance.setShown},
		},
		Overlay: overlay.current,
		Legend:  overlay.legend.content,
		Actions: []action.Group{overlay.actions()},
	}
}

func cells(s scenario.Scenario) int { return s.Map.Width() * s.Map.Height() }
