package filepick

import (
	"net/url"
	"os"
	"path/filepath"
	"strings"
)

// resolve returns the path that a text means in a folder. It may be pasted from a terminal or a
// file manager: in quotes, as a URI, or from "~".
func resolve(folder, text string) string {
	if _, err := os.Lstat(filepath.Join(folder, text)); err == nil && filepath.IsLocal(text) {
		return filepath.Join(folder, text) // however odd a name it is
	}
	text = strings.TrimSpace(text)
	if last := len(text) - 1; last > 0 && text[0] == text[last] && strings.ContainsRune(`"'`, rune(text[0])) {
		text = text[1:last]
	}
	if uri, err := url.Parse(text); err == nil && uri.Scheme == "file" && uri.Path != "" {
		text = filepath.FromSlash(uri.Path)
	}
	if home, err := os.UserHomeDir(); err == nil && (text == "~" || strings.HasPrefix(text, "~/")) {
		text = home + text[1:]
	}
	if filepath.IsAbs(text) {
		return filepath.Clean(text)
	}
	return filepath.Join(folder, text)
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// nearestFolder returns a folder or, if it has gone, the nearest one above it.
func nearestFolder(path string) string {
	path, _ = filepath.Abs(path) // without a working folder, it ends at "."
	for !isFolder(path) && filepath.Dir(path) != path {
		path = filepath.Dir(path)
	}
	return path
}
