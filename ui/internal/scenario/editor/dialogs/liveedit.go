package dialogs

import (
	"context"

	"fyne.io/fyne/v2"

	"gridwork/core/scenario"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/workspace"
	"gridwork/ui/internal/scenario/region"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/widgets"
)

// liveEdit is an edit that is made off the UI thread, and previewed, each time that a dialog's answers change.
type liveEdit struct {
	w       *workspace.Workspace
	picture fyne.CanvasObject
	job     workspace.Job[editResult]
	ended   func(error)

	shown   scenario.Scenario
	pending func(context.Context) (scenario.Scenario, error) // nil once its result is shown
}

type editResult struct {
	scenario scenario.Scenario
	err      error
}

func newLiveEdit(window *shell.Window, w *workspace.Workspace, ended func(error)) *liveEdit {
	e := &liveEdit{w: w, job: workspace.Job[editResult]{Window: window}, ended: ended, shown: w.State().Scenario}
	e.picture = mapPreview(w, func() previewed { return previewed{scenario: e.shown} })
	return e
}

func (e *liveEdit) start(cells scenario.Rect, edit func(context.Context) (scenario.Scenario, error)) {
	e.pending = edit
	e.job.Start(region.Rect(cells).Count(), func(ctx context.Context) (editResult, error) {
		s, err := edit(ctx)
		return editResult{s, err}, ctx.Err()
	}, func(r editResult) {
		e.shown, e.pending = r.scenario, nil
		e.picture.Refresh()
		e.ended(r.err)
	})
}

func (e *liveEdit) choices(label, step string, ready func() bool) []widgets.Choice {
	return []widgets.Choice{
		{Label: tr.T("Cancel"), Role: widgets.Cancelling, Run: e.job.Cancel},
		{Label: label, Role: widgets.Default, Ready: ready, Run: func() { e.commit(step) }},
	}
}

// commit makes the undo step. If the preview is behind the answers, the edit is made first.
func (e *liveEdit) commit(step string) {
	e.job.Cancel()
	apply := func(s scenario.Scenario, err error) {
		if err != nil {
			e.w.Refuse(err)
			return
		}
		e.w.Select(scenario.Ref{})
		e.w.Apply(step, s)
	}
	edit := e.pending
	if edit == nil {
		apply(e.shown, nil)
		return
	}
	shell.Run(e.job.Window, shell.Task[scenario.Scenario]{
		Label: step, ForThisRevision: true, Done: apply,
		Work: func(ctx context.Context, _ func(float64)) (scenario.Scenario, error) { return edit(ctx) },
	})
}
