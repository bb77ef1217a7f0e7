package fileio

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"gridwork/core/battleship"
	"gridwork/fileio/battleshipfile"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// Battleship is a saved game or a starting position.
type Battleship struct{ Match battleship.Match }

// Kind returns [KindBattleship].
func (Battleship) Kind() Kind { return KindBattleship }

// Files returns the one text file of a game. It refuses the extensions of the other kinds of document.
func (b Battleship) Files(_ fs.FS, name string) ([]source.File, error) {
	switch extension := strings.ToLower(path.Ext(name)); extension {
	case ".dat", ".html", ".htm", ".tmx", ".png", ".pdf", ".sdk", ".sdm", ".sdx", ".ss", ".csv", ".opensudoku":
		return nil, phrase.F("a Battleship game is written as .txt, not as %s", extension)
	}
	var data bytes.Buffer
	if err := battleshipfile.Encode(&data, b.Match); err != nil {
		return nil, err
	}
	return []source.File{{Name: name, Data: data.Bytes()}}, nil
}

var battleshipFormats = []format{{what: "a Battleship game", recognize: battleshipfile.Recognize, read: readBattleship}}

func readBattleship(in input) (Opened, error) {
	file, err := battleshipfile.DecodeText(in.text)
	if err != nil {
		return Opened{}, err
	}
	opened := Opened{Document: Battleship{Match: file.Match}, Findings: file.Warnings, Newer: file.Newer}
	if _, err := opened.Document.Files(in.dir, in.name); err == nil {
		opened.SaveName = in.name
	}
	return opened, nil
}
