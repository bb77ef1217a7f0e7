package console

import (
	"os"
	"path/filepath"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/ownership"
)

// save writes a game safely and says so. Nothing asks first, so the game takes over a saved game of its kind, and no other file.
func (s *screen) save(path string, game fileio.Document) error {
	files, err := game.Files(fileio.Folder(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return &fileio.WriteError{Path: path, Err: err}
	}
	var old fileio.Opened
	var claim ownership.Claim
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
		old, claim, _ = ownership.Open(path, source.Detect) // nobody owns a file that can't be read
	}
	if old.Document != nil && old.Document.Kind() != game.Kind() {
		claim = ownership.Claim{}
	}
	_, conflicts, err := claim.Write(ownership.Write{Path: path, Files: files})
	switch {
	case err != nil:
		return err
	case len(conflicts) > 0:
		return refusal(path, old, game.Kind())
	}
	s.say("Saved %s.", path)
	return nil
}

func refusal(path string, old fileio.Opened, kind fileio.Kind) error {
	switch list, _ := old.Document.(fileio.Sudoku); {
	case old.Newer:
		return reply("%s is from a newer Gridwork, and saving would drop part of it. Choose another name.", path)
	case old.Document != nil && old.Document.Kind() != kind:
		return reply("%s is a %s file, which saving would replace. Choose another name.", path, old.Document.Kind())
	case len(list.Games) > 1:
		return reply("%s is a list of %d puzzles, which saving would replace. Choose another name.", path, len(list.Games))
	}
	return reply("%s is not a saved game, and saving would replace it. Choose another name.", path)
}

// load reads a file that must hold a D, and prints what was noticed in it.
func load[D fileio.Document](s *screen, path string) (game D, err error) {
	opened, err := fileio.ReadFile(path, s.Encoding)
	if err != nil {
		return game, err
	}
	game, ok := opened.Document.(D)
	if !ok {
		return game, reply("%s is a %s file, not a %s file.", path, opened.Document.Kind(), game.Kind())
	}
	for _, finding := range opened.Findings {
		s.say("%v", finding)
	}
	return game, nil
}
