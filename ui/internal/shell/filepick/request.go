// Package filepick asks a desktop's user for a file: in the system's own dialog, or else in one of ours.
package filepick

import (
	"path/filepath"
	"slices"
	"strings"
)

// Request says what to ask for.
type Request struct {
	Title   string
	Folder  string   // to start in
	Filters []Filter // at least one; the first is used until the user chooses another

	// Name is suggested for a file to save. Without one, the request is for a file to open.
	Name string
}

func (r Request) saves() bool { return r.Name != "" }

// complete adds the extension of the first filter to a path to save that lacks one of them.
func (r Request) complete(path string) string {
	if !r.saves() {
		return path
	}
	return WithExtension(path, r.Filters[0].Extensions)
}

// Filter is a kind of file.
type Filter struct {
	Name       string
	Extensions []string // such as ".txt"; none stands for all files
}

func (f Filter) admits(name string) bool {
	return len(f.Extensions) == 0 || slices.ContainsFunc(f.Extensions, func(extension string) bool {
		return extension != "" && strings.EqualFold(extension, filepath.Ext(name))
	})
}

// WithExtension adds the first extension to a name that has none of them.
func WithExtension(name string, extensions []string) string {
	if (Filter{Extensions: extensions}).admits(name) {
		return name
	}
	return name + extensions[0]
}

// Choice is the file that was picked. It has not been touched.
type Choice struct {
	Path string

	// MayReplace says that the user has agreed to replace the file at this very path.
	MayReplace bool
}
