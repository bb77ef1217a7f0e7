package scenarioview

import (
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
	"gridwork/ui/internal/scenarioview/dialogs"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/tr"
)

func newExtension(*workspace.Workspace) workspace.Extension { return workspace.Extension{} }

// starterPages returns the pages of New. A page calls changed when its readiness may have changed.
func starterPages(changed func()) []workspace.Starter {
	return []workspace.Starter{dialogs.Blank(blank, changed)}
}

func blank(width, height int) fileio.Scenario {
	return fileio.NewScenario(standard.Blank(tr.T("Untitled"), width, height))
}
