package look

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// LeaveEmojiToTheSystem keeps Fyne from loading its emoji font, which takes 6 MiB and 10 ms for each
// style of text. Gridwork has no emoji of its own, and one in a file's name is drawn from the system's
// fonts. The tag no_emoji would do the same, but "go install" sets no tags.
func LeaveEmojiToTheSystem() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
}

// LoadFonts does the slow part of showing the first text. It may run on any goroutine, so long as
// no other measures or draws text until it has returned.
func LoadFonts() {
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		fyne.MeasureText(" ", theme.TextSize(), style)
	}
}
