package tmx

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"strings"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/records"
)

// writer lays XML out as Tiled does, so that a map saved there differs only where it was changed.
type writer struct {
	bytes.Buffer
	unclosed []string
}

func (w *writer) tag(text string) {
	w.WriteString(strings.Repeat(" ", len(w.unclosed)) + "<" + text + ">\n")
}

func (w *writer) leaf(format string, args ...any) { w.tag(fmt.Sprintf(format, args...) + "/") }

func (w *writer) open(format string, args ...any) {
	w.tag(fmt.Sprintf(format, args...))
	name, _, _ := strings.Cut(format, " ")
	w.unclosed = append(w.unclosed, name)
}

func (w *writer) close() {
	name := w.unclosed[len(w.unclosed)-1]
	w.unclosed = w.unclosed[:len(w.unclosed)-1]
	w.tag("/" + name)
}

func quote(text string) string {
	var quoted strings.Builder
	_ = xml.EscapeText(&quoted, []byte(text)) // a Builder doesn't fail
	return `"` + quoted.String() + `"`
}

func (w *writer) properties(write func()) {
	w.open("properties")
	write()
	w.close()
}

func (w *writer) text(key, value string) {
	w.leaf(`property name=%q value=%s`, key, quote(escape(value)))
}

func (w *writer) number(key string, value int) {
	w.leaf(`property name=%q type="int" value="%d"`, key, value)
}

func (w *writer) record(prefix string, record records.Record, wanted func(records.Field) bool) {
	for _, field := range record.Fields {
		switch {
		case !wanted(field):
		case field.Name != nil:
			w.text(prefix+field.Key, *field.Name)
		default:
			w.number(prefix+field.Key, field.Int())
		}
	}
	w.comments(prefix, *record.Comments)
}

// comments keeps the slashes of those above, so that an empty one is still a line.
func (w *writer) comments(prefix string, c scenario.Comments) {
	lines := make([]string, len(c.Above))
	for i, comment := range c.Above {
		lines[i] = "//" + escape(comment)
	}
	if len(lines) > 0 {
		w.leaf(`property name=%q value=%s`, prefix+aboveKey, quote(strings.Join(lines, "\n")))
	}
	if c.Beside != "" {
		w.text(prefix+besideKey, c.Beside)
	}
}
