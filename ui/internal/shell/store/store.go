// Package store keeps what Gridwork remembers between runs: settings, statistics and autosaves.
// Every file carries a format version, is replaced all at once, and is safe from other running copies.
package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"
)

// ErrNewer means that a later version of Gridwork wrote a file, so this one leaves it alone.
var ErrNewer = errors.New("it was written by a newer version of Gridwork")

// Problem is a stored file that could not be used.
type Problem struct {
	Path  string
	Newer bool // it is untouched; otherwise it was damaged, and Path is where it was set aside
}

// Store is the app's own folder.
type Store struct {
	// Locate, if set, tells where a file that an autosave names is now.
	Locate func(stored string) string

	dir    string
	report func(Problem)

	reported sync.Map // of Problem
}

// New returns the store in a folder, which is made when it is needed. Report hears of each problem once.
func New(dir string, report func(Problem)) *Store { return &Store{dir: dir, report: report} }

func (s *Store) path(name ...string) (string, error) {
	path := filepath.Join(s.dir, filepath.Join(name...))
	return path, os.MkdirAll(filepath.Dir(path), 0o700)
}

func (s *Store) problem(p Problem) {
	_, again := s.reported.LoadOrStore(p, true)
	if !again {
		s.report(p)
	}
}

// setAside keeps a damaged file under another name, in case its owner can get something out of it.
func (s *Store) setAside(path string) {
	aside := fmt.Sprintf("%s.damaged-%s", path, time.Now().Format("20060102-150405.000"))
	if err := os.Rename(path, aside); err != nil {
		aside = path
	}
	s.problem(Problem{Path: aside})
}
