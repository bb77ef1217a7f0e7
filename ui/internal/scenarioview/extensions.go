package scenarioview

import (
	"gridwork/ui/internal/scenarioview/dialogs"
	"gridwork/ui/internal/scenarioview/workspace"
	"gridwork/ui/internal/starters"
	"gridwork/ui/internal/tr"
)

// starterPages returns the pages of New. A page calls changed when its readiness may have changed.
func (v *view) starterPages(changed func()) []workspace.Starter {
	return []workspace.Starter{
		dialogs.Blank(starters.Blank, changed),
		dialogs.Generated(v.window, changed),
		dialogs.Finished(tr.T("Example"), tr.T("Two small nations on either side of a river, to learn the editor with."), starters.Example),
		dialogs.Finished(tr.T("Chu and Han"), tr.T("China in 205 BC, named in Japanese. All its numbers are invented."), starters.ChuHan),
	}
}
