package filepick

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"gridwork/ui/internal/i18n/tr"
)

// entry is a file or folder in a listing.
type entry struct {
	name     string
	folder   bool
	size     int64
	modified time.Time
	sortKey  string
}

// readFolder lists folders first. It follows links, and leaves out what can't be opened, such as pipes.
func readFolder(path string) ([]entry, error) {
	children, err := os.ReadDir(path)
	var entries []entry
	for _, child := range children {
		name := child.Name()
		if info, err := os.Stat(filepath.Join(path, name)); err == nil && (info.IsDir() || info.Mode().IsRegular()) {
			entries = append(entries, entry{name, info.IsDir(), info.Size(), info.ModTime(), sortKey(name, info.IsDir())})
		}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return cmp.Compare(a.sortKey, b.sortKey) })
	return entries, err
}

var number = regexp.MustCompile(`\d+`)

// sortKey ignores case, and puts "war.dat" before "war 2.dat", and that before "war 10.dat".
func sortKey(name string, folder bool) string {
	key := number.ReplaceAllStringFunc(strings.ToLower(name), func(digits string) string { return fmt.Sprintf("%020s", digits) })
	if folder {
		return "0" + key
	}
	return "1" + strings.ReplaceAll(key, ".", "\x00")
}

func (e entry) hidden() bool { return strings.HasPrefix(e.name, ".") }

func (e entry) sizeLabel() string {
	const kilo, mega = 1000, 1000 * 1000
	switch {
	case e.folder:
		return ""
	case e.size > mega-kilo:
		return tr.F("%d MB", (e.size+mega/2)/mega)
	}
	return tr.F("%d kB", (e.size+kilo-1)/kilo)
}
