package fileio

import (
	"errors"
	"image"
	"io"
	"io/fs"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/picture"
	"gridwork/fileio/source"
)

var scenarioFormats []format

// Scenario is a W.C.P. scenario with what its applet page says. To save an edited one, copy the
// one that was opened and replace Scenario and Properties: the rest keeps its files as they were.
type Scenario struct {
	Scenario   scenario.Scenario
	Properties scenario.Properties
	LineEnd    source.LineEnd

	// StandardSheet draws the standard tiles in a row, for the formats that need a picture of them.
	StandardSheet func(tileSize int) *image.RGBA
}

// NewScenario returns a document that has no files yet.
func NewScenario(s scenario.Scenario) Scenario {
	return Scenario{Scenario: s, Properties: scenario.DefaultProperties()}
}

// Kind returns [KindScenario].
func (Scenario) Kind() Kind { return KindScenario }

// Files implements [Document].
func (Scenario) Files(fs.FS, string) ([]source.File, error) { return nil, errors.ErrUnsupported }

// ReadSheet reads a tile sheet from a picture file called name. The error is a [source.Finding].
func ReadSheet(r io.Reader, name string) (*scenario.Sheet, error) {
	data, err := source.ReadAll(r)
	if err != nil {
		return nil, asFinding(err, name)
	}
	decoded, err := picture.Decode(data)
	if err != nil {
		return nil, asFinding(err, name)
	}
	return &scenario.Sheet{Name: name, Data: data, Picture: decoded}, nil
}
