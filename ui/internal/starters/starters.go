// Package starters holds the scenarios that New offers. They are ordinary data files, which the editor can change.
package starters

import (
	_ "embed"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
	"gridwork/ui/internal/tr"
)

var (
	//go:embed example.dat
	example string
	//go:embed chuhan.dat
	chuHan string
)

// Blank returns a map of grassland with the standard terrains and troop types.
func Blank(width, height int) fileio.Scenario {
	return fileio.NewScenario(standard.Blank(tr.T("Untitled scenario"), width, height))
}

// Example returns a small scenario in English.
func Example() fileio.Scenario { return fileio.NewScenario(decode(example)) }

// ChuHan returns the war of Chu and Han in 205 BC, in Japanese. Its numbers are invented.
func ChuHan() fileio.Scenario { return fileio.NewScenario(decode(chuHan)) }

func decode(file string) scenario.Scenario {
	s, _, err := wcp.Decode(source.Text{Content: file})
	if err != nil {
		panic(err) // a test has read it
	}
	return s
}
