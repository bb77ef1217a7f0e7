package editor

import (
	"errors"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/scenario/editor/dialogs"
	"gridwork/ui/internal/scenario/obstacles"
	"gridwork/ui/internal/shell/action"
)

func (v *view) playAction() *action.Action {
	return &action.Action{
		Label: tr.T("Play…"), Caption: tr.T("Play"), Icon: fynetheme.MediaPlayIcon(), Keys: action.Keys(action.Ctrl(fyne.KeyReturn)), Run: v.play,
	}
}

// play starts a campaign on the scenario as it stands.
func (v *view) play() {
	state := v.w.State()
	game, err := campaign.New(state.Scenario)
	if found, blocked := errors.AsType[campaign.Obstacles](err); blocked {
		obstacles.Ask(v.window.Canvas(), state.Scenario, found, v.ShowObstacle)
		return
	}
	v.window.OpenDocument(fileio.Campaign{Game: game, Properties: state.Properties})
}

// ShowObstacle implements [obstacles.Editor].
func (v *view) ShowObstacle(o campaign.Obstacle) {
	switch o.Kind {
	case campaign.Inconsistent:
		v.w.Visit(o.Problem)
	case campaign.TooManyCells:
		dialogs.Resize(v.w)
	case campaign.TooManyRecords, campaign.TooFewNations:
		v.tables.Toggle(scenario.KindNone)
		v.tables.Toggle(o.Records)
	}
}
