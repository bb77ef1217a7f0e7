package filepick_test

import (
	"context"
	"errors"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/shell/filepick"
)

func (u *user) systemAnswers(path string, err error) {
	u.system = func(context.Context, uintptr, filepick.Request) (string, error) { return path, err }
}

func TestTheSystemsQuestionCoversOnlyTheNameThatItSaw(t *testing.T) {
	u := newUser(t)
	for typed, want := range map[string]filepick.Choice{
		"war 2.dat": {Path: "war 2.dat", MayReplace: true}, "war 2": {Path: "war 2.dat"},
		"notes.txt": {Path: "notes.txt.dat"}, "new.dat": {Path: "new.dat"},
	} {
		u.systemAnswers(u.path(typed), nil)
		u.pick("suggested.dat")
		u.wantPicked(want.Path, want.MayReplace)
	}
}

func TestOursShowsOnlyIfTheSystemsCannot(t *testing.T) {
	u := newUser(t)
	u.systemAnswers("", nil)
	u.pick("")
	if u.window.Canvas().Overlays().Top() != nil {
		t.Fatal("the window is covered after a cancel")
	}
	u.systemAnswers("", errors.New("no portal"))
	u.pick("")
	u.enter("war 2")
	u.wantPicked("war 2.dat", false)
}

func TestTheWindowWaitsForTheSystemsDialogAndCanGiveUp(t *testing.T) {
	u := newUser(t)
	u.systemAnswers(u.path("war 2.dat"), nil)
	u.begin("")
	test.TapCanvas(u.window.Canvas(), fyne.NewPos(50, 50))
	u.find("Choose the file in the system's dialog")
	u.press(fyne.KeyEscape)
	u.wantNothingPicked()

	u.begin("")
	u.press(fyne.KeyEscape)
	u.wantNothingPicked()
	if u.window.Canvas().Overlays().Top() != nil {
		t.Error("the window is still covered")
	}

	abandon := u.begin("")
	abandon()
	u.executor.Settle()
	u.wantNothingPicked()
}
