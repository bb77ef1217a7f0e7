package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"gridwork/fileio"
)

const (
	autosaveFolder    = "autosave"
	autosaveExtension = ".zip"
)

// ErrInUse means that another window, perhaps of another running copy, has an autosave.
var ErrInUse = errors.New("it is open in another window")

// Slot is one window's place for autosaves. It holds a lock that the system frees if the program
// dies, which is how work left behind is told from work that another copy has open.
type Slot struct {
	path string
	lock *flock.Flock
}

// Autosave is stored work that no window has open.
type Autosave struct {
	Manifest
	path string
}

// NewSlot returns an empty slot.
func (s *Store) NewSlot() (*Slot, error) {
	path, err := s.path(autosaveFolder, strings.ToLower(rand.Text()[:12])+autosaveExtension)
	if err != nil {
		return nil, err
	}
	return claim(path)
}

func claim(path string) (*Slot, error) {
	lock := flock.New(path + ".lock")
	locked, err := lock.TryLock()
	switch {
	case err != nil:
		return nil, err
	case !locked:
		return nil, ErrInUse
	}
	return &Slot{path: path, lock: lock}, nil
}

// Write replaces the slot's autosave.
func (slot *Slot) Write(manifest Manifest, document fileio.Document) error {
	data, err := encodeAutosave(manifest, document)
	if err != nil {
		return err
	}
	return fileio.WriteFile(slot.path, data)
}

// Clear removes the slot's autosave.
func (slot *Slot) Clear() { _ = os.Remove(slot.path) }

// Release gives up the slot. [Store.Autosaves] then lists what is in it.
func (slot *Slot) Release() {
	_ = slot.lock.Close()
	if _, err := os.Stat(slot.path); errors.Is(err, fs.ErrNotExist) {
		_ = os.Remove(slot.lock.Path())
	}
}

// Autosaves lists the work that can be continued, newest first. It sets damaged autosaves aside,
// and drops an untouched game once there is a later one.
func (s *Store) Autosaves() []Autosave {
	dir := filepath.Join(s.dir, autosaveFolder)
	entries, _ := os.ReadDir(dir) // without the folder there is nothing to continue
	var found []Autosave
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != autosaveExtension {
			continue
		}
		slot, manifest, err := s.open(filepath.Join(dir, entry.Name()), nil)
		if err == nil {
			found = append(found, Autosave{Manifest: manifest, path: slot.path})
			slot.Release()
		}
	}
	slices.SortFunc(found, func(a, b Autosave) int { return b.Time.Compare(a.Time) })

	hasLater := map[fileio.Kind]bool{}
	var kept []Autosave
	for _, a := range found {
		if a.Untouched && hasLater[a.Kind] {
			a.Discard()
		} else {
			kept = append(kept, a)
		}
		hasLater[a.Kind] = true
	}
	return kept
}

// Resume takes an autosave's slot, and returns the document in it.
func (s *Store) Resume(a Autosave) (*Slot, fileio.Document, error) {
	var document fileio.Document
	slot, _, err := s.open(a.path, &document)
	return slot, document, err
}

func (s *Store) open(path string, document *fileio.Document) (*Slot, Manifest, error) {
	slot, err := claim(path)
	if err != nil {
		return nil, Manifest{}, err
	}
	manifest, err := readAutosave(path, document)
	_, unreachable := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return slot, manifest.located(s.Locate), nil
	case errors.Is(err, ErrNewer):
		s.problem(Problem{Path: path, Newer: true})
	case !unreachable:
		s.setAside(path)
	}
	slot.Release()
	return nil, Manifest{}, err
}

// Peek returns the document, and leaves the autosave for any window to take.
func (a Autosave) Peek() (document fileio.Document, err error) {
	_, err = readAutosave(a.path, &document)
	return document, err
}

// Discard removes the autosave, unless a window has taken it since it was listed.
func (a Autosave) Discard() {
	slot, err := claim(a.path)
	if err == nil {
		slot.Clear()
		slot.Release()
	}
}
