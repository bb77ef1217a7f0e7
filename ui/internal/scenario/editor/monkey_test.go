package editor

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/core/scenario"
	"gridwork/ui/internal/bind"
	"gridwork/ui/internal/shell/action"
)

var monkeys = flag.Int("monkeys", 1, "how many seeds of random use to try")

// Random keys, taps and commands reach the orders that nobody thinks of, such as pressing a
// control whose record has just been undone.
func TestRandomUseIsAllUndone(t *testing.T) {
	for seed := range *monkeys {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			a, random := openChuHan(t), rand.New(rand.NewPCG(uint64(seed), 0))
			opened, c := a.w.State(), a.Controls()
			groups := slices.Concat(c.Edit, []action.Group{{{Run: a.Undo}, {Run: a.Undo}, {Run: a.Redo}}})
			for _, menu := range c.Menus {
				groups = append(groups, menu.Groups...)
			}
			// Properties and pictures lead to the file dialog, and so out of the test's folder, and Play to another part.
			actions := slices.DeleteFunc(slices.Concat(groups...), func(a *action.Action) bool {
				return strings.HasPrefix(a.Label, "Properties") || strings.HasSuffix(a.Label, "Picture…") || a.Label == "Play…"
			})
			for range 300 {
				a.doAnything(random, actions)
			}
			for bind.Get(a.Status()).CanUndo {
				a.Undo()
			}
			if diff := diffStates(opened, a.w.State()); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func (a author) doAnything(random *rand.Rand, actions action.Group) {
	keys := []fyne.KeyName{fyne.KeyReturn, fyne.KeyReturn, fyne.KeyEscape, fyne.KeyDown, fyne.KeyRight, fyne.KeyEnd, fyne.KeyDelete, fyne.KeyF2, fyne.KeyF3}
	cell := func() scenario.Point { return at(random.IntN(26)-1, random.IntN(18)-1) }
	switch choice := random.IntN(10); {
	case choice < 3:
		a.window.Actions().Run(actions[random.IntN(len(actions))])
	case choice < 5:
		a.press(keys[random.IntN(len(keys))])
	case choice == 5:
		a.w.Canvas.FocusNext()
	case choice == 6 && a.w.Canvas.Focused() != nil:
		a.typeText(string("17x"[random.IntN(3)]))
	case choice == 7 && a.w.Canvas.Overlays().Top() == nil:
		a.drag(cell(), cell())
	default:
		size := a.w.Canvas.Size()
		const belowToolbar = 90
		test.TapCanvas(a.w.Canvas, fyne.NewPos(random.Float32()*size.Width, belowToolbar+random.Float32()*(size.Height-belowToolbar)))
	}
}
