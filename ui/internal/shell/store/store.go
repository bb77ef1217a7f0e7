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

// Trouble is a stored file that could not be used.
type Trouble struct {
	Path  string
	Newer bool // it is untouched; otherwise it was damaged, and Path is where it was set aside
}

// Store is the app's own folder.
type Store struct {
	dir    string
	report func(Trouble)

	reported sync.Map // of Trouble
}

// New returns the store in a folder, which is made when it is needed. Report hears of each trouble once.
func New(dir string, report func(Trouble)) *Store { return &Store{dir: dir, report: report} }

func (s *Store) path(name ...string) (string, error) {
	path := filepath.Join(s.dir, filepath.Join(name...))
	return path, os.MkdirAll(filepath.Dir(path), 0o700)
}

func (s *Store) trouble(t Trouble) {
	if _, again := s.reported.LoadOrStore(t, true); !again {
		s.report(t)
	}
}

// setAside keeps a damaged file under another name, in case its owner can get something out of it.
func (s *Store) setAside(path string) {
	aside := fmt.Sprintf("%s.damaged-%s", path, time.Now().Format("20060102-150405.000"))
	if os.Rename(path, aside) != nil {
		aside = path
	}
	s.trouble(Trouble{Path: aside})
}
