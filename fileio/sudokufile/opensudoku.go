package sudokufile

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"gridwork/fileio/source"
)

// xmlText gathers a file that starts with a tag, since XML can't be read line by line.
type xmlText struct {
	text      strings.Builder
	firstLine int
	settled   bool // the first line that isn't blank has been seen
}

// takes reports whether the line belongs to an XML file.
func (x *xmlText) takes(number int, content string) bool {
	if !x.settled {
		start := strings.TrimSpace(content)
		x.settled = start != ""
		if strings.HasPrefix(start, "<?xml") || strings.HasPrefix(start, "<!") || (line{text: start}).opensXML() {
			x.firstLine = number
		}
	}
	if x.firstLine > 0 && x.text.Len() <= source.MaxFileSize {
		x.text.WriteString(content + "\n")
	}
	return x.firstLine > 0
}

// readXML reads OpenSudoku's <game data="…"/> elements.
func (r *reader) readXML(x *xmlText) {
	if x.firstLine == 0 {
		return
	}
	decoder := xml.NewDecoder(strings.NewReader(x.text.String()))
	decoder.Strict = false // names and comments have bare ampersands
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for !r.stopped {
		line, column := decoder.InputPos()
		at := source.Position{Line: x.firstLine + line - 1, Column: column}
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
				err = errors.New(syntax.Msg)
			}
			r.fail(faultRecord, source.Errorf(at, "OpenSudoku file: %v", err))
			return
		}
		if element, ok := token.(xml.StartElement); ok && strings.EqualFold(element.Name.Local, "game") {
			r.readGameElement(at, element)
		}
	}
}

func (r *reader) readGameElement(at source.Position, game xml.StartElement) {
	var data string
	for _, attribute := range game.Attr {
		if strings.EqualFold(attribute.Name.Local, "data") {
			data = strings.TrimSpace(attribute.Value)
		}
	}
	if clues, ok := parseCells(data); ok {
		r.emitLine(at, clues, false)
	} else {
		r.fail(badLineRecord, source.Expected(at, "game", "81 cells in its data", source.Quote(data)))
	}
}
