package fileio

import (
	"errors"
	"image"

	"gridwork/fileio/internal/tmx"
	"gridwork/fileio/source"
)

// readTiled gives no name to save under: a save would replace the map with the little of it that was kept.
func readTiled(in input) (Opened, error) {
	imported, err := tmx.Decode(in.text, in.dir, in.name)
	if err != nil {
		return Opened{}, err
	}
	document := Scenario{Scenario: imported.Scenario, Properties: imported.Properties, LineEnd: imported.LineEnd}
	return Opened{Document: document, Findings: imported.Notices, Newer: imported.Newer}, nil
}

func refuseTiledJSON(input) (Opened, error) {
	return Opened{}, errors.New("this is one of Tiled's JSON files; in Tiled, save the map as TMX")
}

func (s Scenario) tiledFiles(name string) ([]source.File, error) {
	var standard image.Image
	if s.Properties.Sheet == nil && s.StandardSheet != nil {
		standard = s.StandardSheet(s.Properties.TileSize)
	}
	return tmx.Encode(tmx.Map{Scenario: s.Scenario, Properties: s.Properties, LineEnd: s.LineEnd}, name, standard)
}
