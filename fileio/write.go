package fileio

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gridwork/fileio/source"
)

// Save writes a document, and the files that go with it, safely. The format follows path's extension.
func Save(path string, document Document) error {
	dir, name := filepath.Split(path)
	files, err := document.Files(Folder(dir), name)
	if err != nil {
		return &WriteError{Path: path, Err: err}
	}
	return Folder(dir).Write(files...)
}

// WriteFile writes one file as [Folder.Write] does.
func WriteFile(path string, data []byte) error {
	dir, name := filepath.Split(path)
	return Folder(dir).Write(source.File{Name: name, Data: data})
}

// WriteError says why a file was left as it was.
type WriteError struct {
	Path string
	Err  error
}

func (e *WriteError) Error() string {
	cause := e.Err
	// The system's own wording would name the temporary file.
	if failure, ok := errors.AsType[*fs.PathError](cause); ok {
		cause = failure.Err
	} else if failure, ok := errors.AsType[*os.LinkError](cause); ok {
		cause = failure.Err
	}
	return source.Printable(fmt.Sprintf("can't write %s: %v", e.Path, cause))
}

func (e *WriteError) Unwrap() error { return e.Err }

// Write creates or replaces files, keeping their permissions and the symbolic links that lead to them.
// All are written in full beside their places before the first is renamed into its own, so a
// failure or a crash leaves no file half written. The error is a [*WriteError].
func (f Folder) Write(files ...source.File) error {
	staged := make([]stagedFile, 0, len(files))
	defer func() {
		for _, s := range staged {
			s.discard()
		}
	}()
	for _, file := range files {
		s, err := stage(f.Path(file.Name), file.Data)
		if err != nil {
			return &WriteError{Path: f.Path(file.Name), Err: err}
		}
		staged = append(staged, s)
	}
	for i, s := range staged {
		if err := s.commit(); err != nil {
			return &WriteError{Path: f.Path(files[i].Name), Err: err}
		}
	}
	return nil
}

const temporaryName = ".gridwork-*.tmp"

// sweep removes what saves that were killed left in a folder. Age tells them from saves under way.
func sweep(dir string) {
	entries, _ := os.ReadDir(cmp.Or(dir, "."))
	for _, entry := range entries {
		if ours, _ := filepath.Match(temporaryName, entry.Name()); ours {
			if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > time.Hour {
				_ = os.Remove(dir + entry.Name())
			}
		}
	}
}

type stagedFile struct{ temporary, target string }

func stage(path string, data []byte) (stagedFile, error) {
	target, err := followLinks(path)
	if err != nil {
		return stagedFile{}, err
	}
	old, err := replaceable(target)
	if err != nil {
		return stagedFile{}, err
	}
	dir, _ := filepath.Split(target)
	sweep(dir)
	s := stagedFile{temporary: dir + strings.Replace(temporaryName, "*", rand.Text()[:10], 1), target: target}
	if err := writeNew(s.temporary, data, old); err != nil {
		s.discard()
		return stagedFile{}, err
	}
	return s, nil
}

func (s stagedFile) commit() error {
	if err := rename(s.temporary, s.target); err != nil {
		return err
	}
	// Syncing the folder makes the rename outlast a power cut. Not every system can.
	if dir, err := os.Open(filepath.Dir(s.target)); err == nil {
		_ = dir.Sync()
		_ = dir.Close()
	}
	return nil
}

func (s stagedFile) discard() { _ = os.Remove(s.temporary) }

// followLinks is like [filepath.EvalSymlinks], but also follows a link to a file that is yet to be made.
func followLinks(path string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		if info, err := os.Lstat(path); err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return path, nil //nolint:nilerr // a missing file is one to create; other causes come up again then
		}
		next, err := os.Readlink(path)
		if err != nil {
			return "", err
		}
		if !filepath.IsAbs(next) {
			dir, _ := filepath.Split(path)
			next = dir + next // not Join, which would resolve ".." without regard to links
		}
		path = next
	}
	return "", errors.New("too many levels of symbolic links")
}

// replaceable returns the file at path, or nil if there is none. A rename would get round its
// being read-only, so that is checked here.
func replaceable(path string) (fs.FileInfo, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("it is a folder")
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Mode().Perm()&0o222 == 0:
		return nil, errors.New("the file is read-only")
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0) // it may be writable, but not by this user
	if err != nil {
		return nil, err
	}
	return info, file.Close()
}

func writeNew(path string, data []byte, old fs.FileInfo) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	if old != nil {
		// Some file systems, such as FAT, have neither owners nor permissions to keep.
		keepOwner(file, old)
		_ = file.Chmod(old.Mode().Perm())
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}
