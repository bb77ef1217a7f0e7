// Package companion finds the files that another file names.
package companion

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"

	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// ErrNotLocal refuses a name that could lead to another machine, or to anywhere on this one.
var ErrNotLocal = errors.New("only relative, local names are followed")

// Reach says where a name may lead.
type Reach uint8

// The reaches.
const (
	Below    Reach = iota // the folder of the file that has the name, and those in it
	Relative              // also by way of ".."
)

// Find returns the path in dir of a file that the file at from names. It allows for backslashes,
// for escapes such as %20, and for a case that differs from the disk's.
func Find(dir fs.FS, from, name string, reach Reach) (string, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	found, err := find(dir, from, name, reach)
	if unescaped, invalid := url.PathUnescape(name); errors.Is(err, fs.ErrNotExist) && invalid == nil && unescaped != name {
		return find(dir, from, unescaped, reach)
	}
	return found, err
}

func find(dir fs.FS, from, name string, reach Reach) (string, error) {
	name = path.Clean(name)
	if path.IsAbs(name) || strings.ContainsAny(name, `:\`) || reach == Below && !fs.ValidPath(name) {
		return "", ErrNotLocal
	}
	found := path.Dir(from)
	for part := range strings.SplitSeq(name, "/") {
		if _, err := fs.Stat(dir, path.Join(found, part)); err != nil {
			entries, _ := fs.ReadDir(dir, found) // a folder that can't be listed has no such file either
			i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), part) })
			if i < 0 {
				return "", fs.ErrNotExist
			}
			part = entries[i].Name()
		}
		found = path.Join(found, part)
	}
	return found, nil
}

// Read finds a file as [Find] does, and reads it.
func Read(dir fs.FS, from, name string, reach Reach) (source.File, error) {
	found, err := Find(dir, from, name, reach)
	if err != nil {
		return source.File{}, err
	}
	data, err := source.ReadCompanion(dir, found)
	return source.File{Name: found, Data: data}, err
}

// Cause returns why a file could not be read, without its name.
func Cause(err error) error {
	if finding, ok := errors.AsType[source.Finding](err); ok {
		if p, ok := finding.Phrase.(*phrase.Phrase); ok {
			return p
		}
		return errors.New(finding.Message)
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		err = failure.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("there is no such file")
	}
	return err
}

// Stem returns a file's name without its extension.
func Stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// Names reports whether a name in the file at from means target, which need not exist yet.
func Names(dir fs.FS, from, name, target string) bool {
	found, err := Find(dir, from, name, Below)
	if errors.Is(err, fs.ErrNotExist) {
		return strings.EqualFold(path.Join(path.Dir(from), name), target)
	}
	if err != nil || found == target {
		return err == nil
	}
	// The same file has two paths if one goes through "..", or if the disk ignores case.
	a, errA := fs.Stat(dir, found)
	b, errB := fs.Stat(dir, target)
	return errA == nil && errB == nil && os.SameFile(a, b)
}
