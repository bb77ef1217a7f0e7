package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/core/scenario/standard"
	"gridwork/ui/internal/scenario/tracing"
)

// pictureScenario is scenario new --picture. The size and the nations count only if their flags are given.
func pictureScenario(cmd *cobra.Command, path, size string, o generate.Options) (s scenario.Scenario, err error) {
	flags := cmd.Flags()
	o.Width, o.Height = parseMapSize(size)
	switch {
	case flags.Changed("shape"):
		return s, usageError{errors.New("--shape can't be used with --picture, which gives the land its shape")}
	case min(o.Width, o.Height) < 1 || max(o.Width, o.Height) > scenario.MaxSide:
		return s, usageError{fmt.Errorf("--size must be WxH with sides from 1 to the limit of %d, not %q", scenario.MaxSide, size)}
	}
	picture, err := readPicture(cmd, path)
	if err != nil {
		return s, err
	}
	if !flags.Changed("size") {
		cells := picture.MapSize(o.Width)
		o.Width, o.Height = cells.X, cells.Y
	}
	s = standard.Blank(pictureTitle(path), o.Width, o.Height)
	s.Map, err = picture.Trace(cmd.Context(), s.Map, s.Map.Bounds(), tracing.OwnColors(s.Terrains))
	if err != nil || !flags.Changed("nations") || o.Nations == 0 {
		return s, err
	}
	if err := checkOptions(o, fmt.Sprintf("%dx%d", o.Width, o.Height)); err != nil {
		return s, usageError{err}
	}
	settled, err := generate.Settle(cmd.Context(), s.Map, o.Nations, o.Seed)
	if errors.Is(err, generate.ErrNations) {
		return s, fmt.Errorf("%s: the picture has too little land for --nations %d", path, o.Nations)
	}
	settled.Title = s.Title
	settled.Comments.Field.Start.Above = []string{fmt.Sprintf(" Settled with --nations %d --seed %d", o.Nations, int64(o.Seed))}
	return settled, err
}

func readPicture(cmd *cobra.Command, path string) (tracing.Picture, error) {
	if path == stdinArg {
		return tracing.Read(cmd.InOrStdin(), stdinName)
	}
	file, err := os.Open(path)
	if err != nil {
		return tracing.Picture{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return tracing.Read(file, path)
}

// pictureTitle is the file's name, less what a data file can't hold in a title.
func pictureTitle(path string) string {
	words := strings.FieldsFunc(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !unicode.IsMark(r)
	})
	return cmp.Or(strings.Join(words, " "), "Untitled")
}
