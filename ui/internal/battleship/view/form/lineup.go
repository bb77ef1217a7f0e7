package form

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"gridwork/core/battleship"
	"gridwork/ui/internal/battleship/text"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// lineupFields asks who plays, among some modes. Sides are the labels for being the first and the second player.
func lineupFields(lineup *battleship.Lineup, modes []battleship.Mode, sides []string, changed func()) fyne.CanvasObject {
	var levels, modeNames []string
	for _, level := range battleship.Levels() {
		levels = append(levels, text.LevelName(level))
	}
	for _, mode := range modes {
		modeNames = append(modeNames, [...]string{tr.T("Set up only"), tr.T("Computer"), tr.T("Two players")}[mode])
	}
	modeHint, modeHintBox := newHint()
	levelHint, levelHintBox := newHint()
	var computer, names *fyne.Container
	update := func() {
		widgets.SetVisible(computer, lineup.Mode == battleship.VersusComputer)
		widgets.SetVisible(names, lineup.Mode == battleship.TwoPlayers)
		widgets.SetVisible(modeHintBox, lineup.Mode != battleship.VersusComputer)
		modeHint.SetText(describe(*lineup))
		levelHint.SetText(describe(*lineup))
	}
	after := func(set func(int)) func(int) {
		return func(i int) {
			set(i)
			update()
			changed()
		}
	}
	computer = widgets.Column(12,
		section(tr.T("Level"), widgets.NewOptions(levels, int(lineup.Level), after(func(i int) { lineup.Level = battleship.Level(i) })), levelHintBox),
		section(tr.T("Your side"), widgets.NewOptions(sides, int(lineup.Side), after(func(i int) { lineup.Side = battleship.Player(i) }))))
	names = container.NewGridWithColumns(2)
	for i := range lineup.Names {
		entry := widgets.NewEntry()
		entry.PlaceHolder, entry.Text = tr.F("Player %d", i+1), lineup.Names[i]
		entry.OnChanged = func(name string) { lineup.Names[i] = strings.TrimSpace(name) }
		names.Add(entry)
	}
	update()
	choice := widgets.NewOptions(modeNames, slices.Index(modes, lineup.Mode), after(func(i int) { lineup.Mode = modes[i] }))
	return widgets.Column(12, section(tr.T("Opponent"), choice, modeHintBox), computer, names)
}

func describe(lineup battleship.Lineup) string {
	switch lineup.Mode {
	case battleship.Undecided:
		return tr.T("Place both fleets, and save them for someone else.")
	case battleship.TwoPlayers:
		return tr.T("Take turns here. The fleets are hidden in between.")
	default:
		return [...]string{
			tr.T("The cadet fires at random."),
			tr.T("The captain searches in a pattern and follows up hits."),
			tr.T("The admiral weighs every layout, and never peeks."),
		}[lineup.Level]
	}
}

// forMode drops what was entered for another mode.
func forMode(lineup battleship.Lineup) battleship.Lineup {
	switch lineup.Mode {
	case battleship.VersusComputer:
		return battleship.Lineup{Mode: lineup.Mode, Side: lineup.Side, Level: lineup.Level}
	case battleship.TwoPlayers:
		return battleship.Lineup{Mode: lineup.Mode, Names: lineup.Names}
	default:
		return battleship.Lineup{}
	}
}

// AskLineup asks who is to play a position. It starts from the last options, with the side that is to move.
func AskLineup(c fyne.Canvas, game battleship.Game, last GameOptions, chosen func(battleship.Lineup)) {
	lineup := last.orDefault().Lineup
	lineup.Side = game.Turn()
	if lineup.Mode == battleship.Undecided {
		lineup.Mode = battleship.VersusComputer
	}
	var dialog *widgets.Dialog
	dialog = widgets.Ask(c, widgets.Question{
		Title:   tr.T("Choose your side"),
		Message: tr.F("Player 1 fires at board 1, and player 2 at board 2. Player %d is to move.", game.Turn().Number()),
		Content: lineupFields(&lineup, []battleship.Mode{battleship.VersusComputer, battleship.TwoPlayers},
			[]string{tr.F("Player %d", 1), tr.F("Player %d", 2)}, func() { dialog.Changed() }),
		Choices: []widgets.Choice{widgets.Cancel(), {Label: tr.T("Play"), Role: widgets.Default, Run: func() { chosen(forMode(lineup)) }}},
	})
}
