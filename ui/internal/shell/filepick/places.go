package filepick

import (
	"os"
	"path/filepath"
	"regexp"

	"fyne.io/fyne/v2"
	fynetheme "fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"gridwork/ui/internal/i18n/tr"
	"gridwork/ui/internal/widgets"
)

// place is a folder that is one click away.
type place struct {
	name, path string
	icon       fyne.Resource
}

func places() []place {
	var found []place
	if home, err := os.UserHomeDir(); err == nil {
		found = append(found, place{tr.T("Home"), home, fynetheme.HomeIcon()})
		for _, folder := range []struct {
			key, usual string
			icon       fyne.Resource
		}{
			{"DESKTOP", "Desktop", fynetheme.DesktopIcon()},
			{"DOCUMENTS", "Documents", fynetheme.DocumentIcon()},
			{"DOWNLOAD", "Downloads", fynetheme.DownloadIcon()},
			{"PICTURES", "Pictures", fynetheme.MediaPhotoIcon()},
		} {
			if path := userFolder(home, folder.key, folder.usual); path != home && isFolder(path) {
				found = append(found, place{filepath.Base(path), path, folder.icon})
			}
		}
	}
	return append(found, place{tr.T("Computer"), nearestFolder("/"), fynetheme.StorageIcon()})
}

// userFolder asks user-dirs.dirs, since a desktop names these folders in its user's language.
func userFolder(home, key, usual string) string {
	config, _ := os.UserConfigDir()
	settings, _ := os.ReadFile(filepath.Join(config, "user-dirs.dirs")) // many systems have none
	if match := regexp.MustCompile(`(?m)^XDG_` + key + `_DIR="(.*)"`).FindSubmatch(settings); match != nil {
		return filepath.Clean(os.ExpandEnv(string(match[1])))
	}
	return filepath.Join(home, usual)
}

func placesColumn(enter func(folder string)) fyne.CanvasObject {
	column := widgets.Column(2)
	for _, p := range places() {
		button := widgets.NewButton(shortened(p.name, 14), p.icon, func() { enter(p.path) })
		button.Importance, button.Alignment = widget.LowImportance, widget.ButtonAlignLeading
		column.Add(button)
	}
	return column
}
