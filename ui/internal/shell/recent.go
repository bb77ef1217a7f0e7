package shell

import (
	"os"
	"slices"
	"time"

	"gridwork/fileio"
	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/ownership"
	"gridwork/ui/internal/shell/store"
)

const mostRecentFiles = 10

type recentFile struct {
	Path string      `json:"path"`
	Kind fileio.Kind `json:"kind"`
	Time time.Time   `json:"time"`
}

var recentRecord = store.Record[[]recentFile]{Name: "recent", Version: 1}

func (a *App) remember(path string, kind fileio.Kind) {
	canonical := ownership.Canonical(path)
	// The list is a convenience, so failing to store it is not worth a notice over the user's document.
	_, _ = recentRecord.Update(a.store, func(files *[]recentFile) {
		others := slices.DeleteFunc(*files, func(file recentFile) bool { return ownership.Canonical(file.Path) == canonical })
		if !a.config.Phone { // where the list is the only way to a document in app storage
			others = others[:min(len(others), mostRecentFiles-1)]
		}
		*files = slices.Insert(others, 0, recentFile{path, kind, time.Now()})
	})
	a.refreshHome()
}

// recentFiles returns those that still exist, newest first.
func (a *App) recentFiles() []recentFile {
	return slices.DeleteFunc(recentRecord.Load(a.store), func(file recentFile) bool {
		_, err := os.Stat(file.Path)
		return err != nil
	})
}

func (a *App) lastPath() string {
	if files := a.recentFiles(); len(files) > 0 {
		return files[0].Path
	}
	return ""
}

func timeLabel(t time.Time) string {
	t = t.Local()
	switch day, now := t.Format(time.DateOnly), time.Now(); day {
	case now.Format(time.DateOnly):
		return tr.F("today %s", t.Format("15:04"))
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return tr.F("yesterday %s", t.Format("15:04"))
	default:
		return day
	}
}
