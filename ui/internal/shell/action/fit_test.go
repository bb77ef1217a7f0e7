package action_test

import (
	"fmt"
	"slices"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/shell/action"
	"gridwork/ui/internal/widgets"
)

// crowded returns a window with six menus and a toolbar of ten buttons.
func crowded(t *testing.T, width float32) fyne.Window {
	t.Helper()
	window := test.NewTempApp(t).NewWindow("")
	var menus []action.Menu
	var tools action.Group
	for i := range 10 {
		tools = append(tools, &action.Action{Label: fmt.Sprint("Tool ", i), Run: func() {}})
	}
	for i := range 6 {
		menus = append(menus, action.Menu{Title: fmt.Sprint("Menu ", i), Groups: []action.Group{tools[i : i+1]}})
	}
	table := action.NewTable(window)
	table.Set(menus, nil)
	table.Install()
	window.SetContent(container.NewVBox(table.Toolbar(action.Toolbar{Middle: []action.Group{tools}})))
	window.Resize(fyne.NewSize(width, 200))
	return window
}

// shownButtons returns the captions of the buttons that show, and the last of them.
func shownButtons(object fyne.CanvasObject) (captions []string, last fyne.Tappable) {
	if !object.Visible() {
		return nil, nil
	}
	if button, ok := object.(fyne.Tappable); ok {
		parts := test.WidgetRenderer(object.(fyne.Widget)).Objects()
		return []string{parts[len(parts)-1].(*widgets.Text).Text}, button
	}
	if group, ok := object.(*fyne.Container); ok {
		for _, child := range group.Objects {
			if more, button := shownButtons(child); button != nil {
				captions, last = append(captions, more...), button
			}
		}
	}
	return captions, last
}

func TestMoreTurnsThroughEveryButtonOnce(t *testing.T) {
	window := crowded(t, 260)
	var seen []string
	for range 3 {
		captions, more := shownButtons(window.Content())
		seen = append(seen, captions[:len(captions)-1]...)
		test.Tap(more)
	}
	all, _ := shownButtons(crowded(t, 900).Content())
	if len(all) != 10 || !slices.Equal(seen, all) {
		t.Errorf("three pages show %q, and a wide window %q", seen, all)
	}
}

func TestMenusWithoutRoomGoUnderMore(t *testing.T) {
	window := crowded(t, 300)
	bar := window.MainMenu().Items
	if more := bar[len(bar)-1]; more.Label != "More" || len(bar)-1+len(more.Items) != 6 {
		t.Errorf("the bar has %d menus, and the last is %s with %d items", len(bar), more.Label, len(more.Items))
	}
	window.Resize(fyne.NewSize(900, 200))
	if bar := window.MainMenu().Items; len(bar) != 6 || bar[5].Label != "Menu 5" {
		t.Errorf("a wide window has %d menus", len(bar))
	}
}
