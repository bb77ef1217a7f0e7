package view

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"gridwork/core/battleship"
	"gridwork/fileio"
	"gridwork/ui/internal/battleship/model"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell/lifecycle"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

// duel has a destroyer on A1 and B1 of board 1, and two ships on board 2: from A1 to E1, and A3 and B3.
const duel = "5\nD21\nD00\nC51,D21\nC00,D02\n"

const againstCadet = "// gridwork 1\n// opponent cadet\n// seed 1\n"

func open(t *testing.T, text string) *view {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.txt")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return shelltest.Open(t, Part(), path).View().(*view)
}

func at(name string) battleship.Cell {
	cell, _ := battleship.ParseCell(name)
	return cell
}

// tap lets the computer answer each tap.
func (v *view) tap(c *seaColumn, names ...string) {
	for _, name := range names {
		test.TapAt(c.Sea, c.Centre(at(name)))
		shelltest.Settle(v.window)
	}
}

func want[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestTheSeaFollowsTheModel(t *testing.T) {
	v := open(t, duel+againstCadet)
	changes := 0
	bind.Watch(v.game.Enemy.Cell(at("C3")), func(model.Cell) { changes++ })
	_ = v.game.Aim(at("A1"))
	want(t, "A1", v.page.enemy.Shown(at("A1")), model.Cell{Result: battleship.Hit, Last: true})
	want(t, "enemy hulls before the sinking", v.page.enemy.HullsShown(), 0)
	shelltest.Settle(v.window)
	_ = v.game.Aim(at("B1"))
	want(t, "A1 after the sinking", v.page.enemy.Shown(at("A1")), model.Cell{Result: battleship.Sunk})
	want(t, "enemy hulls", v.page.enemy.HullsShown(), 1)
	want(t, "calls of another cell's watcher", changes, 1)
	want(t, "title", v.page.title.Text, "Victory!")
}

func TestTheModelFollowsTapsAndKeys(t *testing.T) {
	v := open(t, duel+againstCadet)
	v.tap(v.page.enemy, "D4", "D4")
	want(t, "turns after a repeated shot", len(v.game.Match().Game().Log()), 2)
	want(t, "detail", v.page.detail.Text, "You have already fired at D4.")
	shelltest.Press(v.window, fyne.KeyRight, fyne.KeyRight, fyne.KeyUp, fyne.KeyEnter)
	want(t, "E3", v.game.Match().Game().Target(battleship.First).At(at("E3")), battleship.Miss)
	want(t, "entries in the log", len(v.page.log.entries), 4)
}

func TestOnTouchAShotIsAimedAndThenConfirmed(t *testing.T) {
	v := open(t, duel+againstCadet)
	v.shots.touch = true
	v.tap(v.page.enemy, "A1", "C3")
	want(t, "turns after aiming", len(v.game.Match().Game().Log()), 0)
	v.tap(v.page.enemy, "C3", "D4")
	v.window.Actions().Run(v.actions.fire)
	shelltest.Settle(v.window)
	want(t, "turns after confirming both ways", len(v.game.Match().Game().Log()), 4)
}

func TestAPlainFileAsksForASide(t *testing.T) {
	v := open(t, strings.Replace(duel, "5\n", "5\n....X\n", 1))
	want(t, "question", shelltest.Question(v.window), "Choose your side")
	shelltest.Answer(t, v.window, widgets.Default)
	want(t, "lineup", v.game.Match().Lineup, battleship.Lineup{Mode: battleship.VersusComputer, Side: battleship.Second, Level: battleship.Captain})
	want(t, "modified", v.window.Modified(), false)
}

func TestPlacingByDragKeysAndRightButton(t *testing.T) {
	v := open(t, duel+againstCadet+"// placing 1\n")
	own := v.page.own
	destroyer := func() battleship.Ship { return v.game.Match().Game().Home(battleship.First).Ships()[1] }
	drag := func(from, to string) {
		a, b := own.Centre(at(from)), own.Centre(at(to))
		own.Dragged(&fyne.DragEvent{PointEvent: fyne.PointEvent{Position: b}, Dragged: fyne.NewDelta(b.X-a.X, b.Y-a.Y)})
	}
	across := battleship.ShipType{Letter: 'D', Width: 2, Height: 1}

	drag("B3", "B1")
	want(t, "blocked over the carrier", v.placement.isBlocked(), true)
	own.DragEnd()
	want(t, "after a refused drop", destroyer(), battleship.Ship{Type: across, Y: 2})
	drag("B3", "D4")
	own.DragEnd()
	want(t, "after a drag", destroyer(), battleship.Ship{Type: across, X: 2, Y: 3})
	test.TapSecondaryAt(own.Sea, own.Centre(at("C4")))
	want(t, "after a right click", destroyer(), battleship.Ship{Type: across.Turned(), X: 2, Y: 3})

	shelltest.Press(v.window, fyne.KeyR, fyne.KeyUp, fyne.KeyUp, fyne.KeyUp, fyne.KeyReturn)
	want(t, "phase while a ghost is blocked", v.phase(), model.FleetPlacing)
	shelltest.Press(v.window, fyne.KeyDown, fyne.KeyReturn)
	want(t, "after keys", destroyer(), battleship.Ship{Type: across, X: 2, Y: 1})
	want(t, "phase", v.phase(), model.Aiming)
}

func TestPlacingIsContinuedWithItsUndo(t *testing.T) {
	v := shelltest.New(t, Part()).View().(*view)
	shelltest.Answer(t, v.window, widgets.Default)
	fleet := func() string { return fmt.Sprint(v.game.Match().Game().Home(battleship.First).Ships()) }
	var fleets []string
	for range 3 {
		fleets = append(fleets, fleet())
		shelltest.Run(t, v.window, "Shuffle Ships")
	}
	shelltest.Run(t, v.window, "Undo")
	autosave, err := fileio.Snapshot(v.Document())
	if err != nil {
		t.Fatal(err)
	}

	v = open(t, string(autosave[0].Data))
	want(t, "redo", bind.Get(v.Status()).CanRedo, true)
	want(t, "stage", bind.Get(v.Status()).Stage, lifecycle.InProgress)
	for _, was := range slices.Backward(fleets) {
		want(t, "fleet", fleet(), was)
		shelltest.Run(t, v.window, "Undo")
	}
}

func TestTwoPlayersNeverSeeEachOthersFleets(t *testing.T) {
	v := open(t, duel+"// gridwork 1\n// opponent person\n// name 2 \"Kari\"\n")
	hulls := func() [2]int { return [2]int{v.page.own.HullsShown(), v.page.enemy.HullsShown()} }
	want(t, "hulls on opening", hulls(), [2]int{})
	shelltest.Press(v.window, fyne.KeySpace)
	want(t, "player 1's hulls", hulls(), [2]int{2, 0})
	shelltest.Press(v.window, fyne.KeyReturn, fyne.KeyReturn)
	want(t, "hulls after a double Enter", hulls(), [2]int{})
	want(t, "title", v.page.title.Text, "Over to Kari")
	shelltest.Press(v.window, fyne.KeySpace)
	want(t, "player 2's hulls", hulls(), [2]int{1, 0})
	want(t, "undo", bind.Get(v.Status()).CanUndo, false)
}

func TestWithHiddenFleetsTwoPlayersNeedNoHandover(t *testing.T) {
	v := open(t, duel+"// gridwork 1\n// opponent person\n// hidden\n// name 2 \"Kari\"\n")
	v.tap(v.page.enemy, "A1")
	want(t, "title", v.page.title.Text, "Kari's turn")
	shelltest.Press(v.window, fyne.KeyReturn)
	want(t, "turns after a double Enter", len(v.game.Match().Game().Log()), 1)
	shelltest.Wait(v.window, passingTime)
	v.tap(v.page.enemy, "C3")
	v.tap(v.page.own, "A3")
	want(t, "Kari's shot", v.page.own.Shown(at("A3")).Result, battleship.Hit)
	want(t, "turns", len(v.game.Match().Game().Log()), 2)
	want(t, "hulls", v.page.own.HullsShown()+v.page.enemy.HullsShown(), 0)
}

func TestASalvoIsSummedUpAndTheWaterRoundItsWreckIsMarked(t *testing.T) {
	v := open(t, "5\nD21,P11\nD00,P44\nD21,P11\nD00,P44\n// gridwork 1\n// opponent person\n// hidden\n// rules salvo apart\n")
	v.tap(v.page.enemy, "A1", "B1")
	want(t, "detail", v.page.detail.Text, "Player 1: 2 of 2 hit, Destroyer sunk.")
	want(t, "C2 and D1", [2]bool{v.page.enemy.Shown(at("C2")).Clear, v.page.enemy.Shown(at("D1")).Clear}, [2]bool{true, false})
}

func TestTheAdmiralLearnsOnceFromAFinishedGameAndCanForget(t *testing.T) {
	v := open(t, duel+againstCadet)
	learnt := func() int { return len(habitsRecord.Load(v.window.Store()).Layouts) }
	v.tap(v.page.enemy, "A1")
	want(t, "fleets before the end", learnt(), 0)
	v.tap(v.page.enemy, "B1")
	shelltest.Run(t, v.window, "Undo")
	v.tap(v.page.enemy, "B1")
	want(t, "fleets", learnt(), 1)
	shelltest.Run(t, v.window, "Rematch")
	want(t, "fleets that the computer knows", len(v.game.Table().Habits.Layouts), 1)
	shelltest.Run(t, v.window, "What the Admiral Has Learnt")
	shelltest.Answer(t, v.window, widgets.Destructive)
	want(t, "fleets after forgetting", learnt()+len(v.game.Table().Habits.Layouts), 0)
}

func TestOnlyUnaidedGamesCount(t *testing.T) {
	for name, c := range map[string]struct {
		aid  []string
		want score
	}{
		"unaided":  {nil, score{Games: 1, Wins: 1, Shots: 3, Hits: 2}},
		"undo":     {[]string{"Undo"}, score{}},
		"heat map": {[]string{"Heat Map", "Heat Map"}, score{}},
	} {
		t.Run(name, func(t *testing.T) {
			v := open(t, duel+againstCadet)
			v.tap(v.page.enemy, "E5")
			for _, label := range c.aid {
				shelltest.Run(t, v.window, label)
			}
			v.tap(v.page.enemy, "A1", "B1")
			shelltest.Run(t, v.window, "Undo")
			v.tap(v.page.enemy, "B1")
			want(t, "phase", v.phase(), model.BattleOver)
			want(t, "score", scoresRecord.Load(v.window.Store())[battleship.Cadet], c.want)
		})
	}
}

func TestHeatMapReviewAndRematch(t *testing.T) {
	v := open(t, duel+againstCadet)
	shelltest.Press(v.window, fyne.KeyH)
	v.tap(v.page.enemy, "A1")
	want(t, "chance beside a hit in the corner", v.page.enemy.Shown(at("A2")).Chance, 0.5)
	v.tap(v.page.enemy, "B1")
	shelltest.Press(v.window, fyne.KeyV)
	want(t, "first step", v.page.detail.Text, "Its chance was 5%. The best was B2, with 10%.")
	shelltest.Press(v.window, fyne.KeyRight)
	want(t, "second step", v.page.detail.Text, "Its chance was 50%, as good as any.")
	want(t, "chart", v.page.panel.chart.current, 1)
	shelltest.Run(t, v.window, "Rematch")
	want(t, "phase", v.phase(), model.FleetPlacing)
	shelltest.Press(v.window, fyne.KeyReturn)
	want(t, "the computer's opening turns", len(v.game.Match().Game().Log()), 1)
}

func TestALongDetailIsSetSmallerInANarrowWindow(t *testing.T) {
	v := open(t, duel+againstCadet)
	for width, size := range map[float32]fyne.ThemeSizeName{320: theme.SizeNameCaptionText, 500: theme.SizeNameText} {
		v.page.content.Resize(fyne.NewSize(width, 640))
		want(t, "the size of "+v.page.detail.Text, v.page.detail.SizeName, size)
	}
}

func TestEverythingFitsEachWindow(t *testing.T) {
	v := shelltest.New(t, Part()).View().(*view)
	shelltest.Answer(t, v.window, widgets.Default)
	for _, phase := range []model.Phase{model.FleetPlacing, model.Aiming} {
		want(t, "phase", v.phase(), phase)
		for _, size := range []fyne.Size{{Width: 1024, Height: 600}, {Width: 360, Height: 560}, {Width: 640, Height: 280}} {
			v.page.content.Resize(size)
			main := v.page.mainSea()
			if main.Size().Width < 250 || main.Size().Width != main.Size().Height {
				t.Errorf("in %v the main sea is %v", size, main.Size())
			}
			for _, part := range []fyne.CanvasObject{main.Sea, main.fleet, v.page.own.Sea, v.page.own.fleet} {
				if end := part.Position().Add(part.Size()); end.X > size.Width || end.Y > size.Height {
					t.Errorf("in %v a %T ends at %v", size, part, end)
				}
			}
		}
		v.game.Ready()
	}
}
