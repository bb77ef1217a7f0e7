package theme

import (
	"bytes"
	"sync"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/goregular"
)

// LoadFonts does the slow part of showing the first text. It may run on any goroutine, so long as
// no other measures or draws text until it has returned.
func LoadFonts() {
	lightenFonts()
	for _, style := range []fyne.TextStyle{{}, {Bold: true}} {
		fyne.MeasureText(" ", fynetheme.TextSize(), style)
	}
}

// lightenFonts takes from Fyne's own fonts two things that are slow and that Gridwork has no use for.
var lightenFonts = sync.OnceFunc(func() {
	// Fyne parses its emoji for each style of text, at 6 MiB a time. An emoji in a file's name is drawn
	// from the system's fonts instead. The tag no_emoji would do the same, but "go install" sets no tags.
	if emoji, ok := fynetheme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		emoji.StaticContent = goregular.TTF // it needs a font, and one with a space
	}
	// Fyne prepares the table of ligatures again for each text, which nearly doubles the time to shape one.
	for _, font := range []fyne.Resource{fynetheme.DefaultTextFont(), fynetheme.DefaultTextBoldFont()} {
		if font, ok := font.(*fyne.StaticResource); ok {
			font.StaticContent = withoutLigatures(font.StaticContent)
		}
	}
})

// withoutLigatures renames an OpenType font's substitution table, so that it is not found.
func withoutLigatures(font []byte) []byte {
	const directorySize = 512 // bytes, for up to 31 tables
	if at := bytes.Index(font[:directorySize], []byte("GSUB")); at >= 0 {
		font = bytes.Clone(font)
		font[at+3] = '_'
	}
	return font
}
