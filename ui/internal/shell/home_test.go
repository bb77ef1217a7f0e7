package shell_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/shell"
	"gridwork/ui/internal/shell/shelltest"
	"gridwork/ui/internal/widgets"
)

func TestHomeHasItsPartsSummaryOfAnUnfinishedGame(t *testing.T) {
	u := newUser(t)
	u.playing().Close()

	part := plainParts[0]
	part.Summary = func(document fileio.Document) string {
		return fmt.Sprint("size ", document.(fileio.Battleship).Match.Game().Size())
	}
	app := shelltest.NewApp(t, u.stored, part)
	app.Start(nil, source.Detect)
	shelltest.ExecutorOf(app).Settle()
	if !slices.ContainsFunc(test.LaidOutObjects(app.Home().Content()), func(object fyne.CanvasObject) bool {
		text, ok := object.(*widgets.Text)
		return ok && text.Text == "size 10"
	}) {
		t.Error("the summary does not show")
	}
}

func recentItems(w *shell.Window) []*fyne.MenuItem {
	for _, item := range w.MainMenu().Items[0].Items {
		if item.Label == "Open Recent" && item.ChildMenu != nil {
			return item.ChildMenu.Items
		}
	}
	return nil
}

func TestOpenRecentFollowsEveryWindow(t *testing.T) {
	u := newUser(t)
	app := u.start(u.sample("scenario/chuhan.dat"), u.sample("battleship/course.txt"))
	editor, game := app.Windows()[0], app.Windows()[1]
	editor.SaveTo(u.path("copy.dat"))
	shelltest.Settle(editor)

	var labels []string
	for _, item := range recentItems(game) {
		labels = append(labels, item.Label)
	}
	if !slices.Equal(labels, []string{"copy.dat", "course.txt", "chuhan.dat", "", "Clear the List"}) {
		t.Fatalf("the menu has %q", labels)
	}
	recentItems(editor)[2].Action()
	shelltest.Settle(editor)
	if editor.Path() != u.path("chuhan.dat") {
		t.Errorf("the editor has %s", editor.Path())
	}
	recentItems(game)[4].Action()
	if items := recentItems(editor); len(items) > 0 {
		t.Errorf("after clearing there are %d items", len(items))
	}
}
