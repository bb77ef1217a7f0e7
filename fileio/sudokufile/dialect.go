package sudokufile

import (
	"regexp"
	"strings"
)

// dialects are ways to write a line that would be damage anywhere else, so each must match the whole of it.
var dialects = []struct {
	mark    string // spares most lines the pattern
	pattern *regexp.Regexp
	rewrite func(line string) string
}{
	{"-", regexp.MustCompile(`^\s*[1-9-]{81}\s*$`), strings.NewReplacer("-", ".").Replace},
	{"/", regexp.MustCompile(`^\s*([\d._*xX]{9}/){8}[\d._*xX]{9}\s*$`), strings.NewReplacer("/", " ").Replace},
	{"|", regexp.MustCompile(`^\s*(\|( *[1-9] *| +)){9}\|\s*$`), dotBlankCells},
}

// standardize takes the quotation marks of mail and forums off a line, and rewrites a dialect.
// Every character stays in its column.
func standardize(text string) string {
	if rest := strings.TrimLeft(text, "> "); strings.HasPrefix(text, ">") {
		text = strings.Repeat(" ", len(text)-len(rest)) + rest
	}
	for _, d := range dialects {
		// A line without a digit is a border.
		if strings.Contains(text, d.mark) && strings.ContainsAny(text, "123456789") && d.pattern.MatchString(text) {
			return d.rewrite(text)
		}
	}
	return text
}

// dotBlankCells marks the empty cells of a table that has a bar round every cell, as Markdown's do.
func dotBlankCells(text string) string {
	cells := strings.Split(text, "|")
	for i := 1; i < len(cells)-1; i++ {
		if strings.TrimSpace(cells[i]) == "" {
			cells[i] = "." + cells[i][1:]
		}
	}
	return strings.Join(cells, "|")
}
