//go:build deps

package ui

// Keeps the chosen versions in go.mod until the code that needs them is written.
import (
	_ "codeberg.org/go-pdf/fpdf"
	_ "fyne.io/fyne/v2/app"
	_ "fyne.io/fyne/v2/dialog"
	_ "fyne.io/fyne/v2/test"
	_ "github.com/BurntSushi/toml"
	_ "github.com/go-text/render"
	_ "github.com/go-text/typesetting/fontscan"
	_ "github.com/gofrs/flock"
	_ "github.com/klauspost/compress/zstd"
	_ "github.com/schollz/progressbar/v3"
	_ "github.com/srwiley/oksvg"
	_ "github.com/srwiley/rasterx"
	_ "golang.org/x/image/bmp"
	_ "golang.org/x/net/html"
	_ "golang.org/x/term"
)
