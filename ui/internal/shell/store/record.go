package store

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"gridwork/fileio"
)

// Record is a value kept as JSON. Its zero value must be a good default.
type Record[T any] struct {
	Name    string // of the file, without ".json"
	Version int    // raise it when an older Gridwork would misread the data
}

type envelope struct {
	Version int             `json:"version"`
	Data    json.RawMessage `json:"data"`
}

// Load returns the stored value, or the zero one if there is none that can be used.
func (r Record[T]) Load(s *Store) T {
	var value T
	if path, err := s.path(r.Name + ".json"); err == nil {
		value, _ = r.read(s, path)
	}
	return value
}

// Peek is like Load for a time when nobody can be told of problem. It leaves a damaged file for Load to find.
func (r Record[T]) Peek(dir string) T {
	var stored struct {
		Version int `json:"version"`
		Data    T   `json:"data"`
	}
	data, err := os.ReadFile(filepath.Join(dir, r.Name+".json"))
	if err == nil {
		err = json.Unmarshal(data, &stored)
	}
	if err != nil || stored.Version > r.Version {
		return *new(T)
	}
	return stored.Data
}

// Update changes the value as it is on disk now, under a lock, so that running copies add to each
// other's changes. It returns the new value, even if that could not be stored.
func (r Record[T]) Update(s *Store, change func(*T)) (T, error) {
	var value T
	path, err := s.path(r.Name + ".json")
	if err == nil {
		lock := flock.New(path + ".lock")
		defer lock.Close() //nolint:errcheck // the system frees the lock in any case
		err = acquire(lock)
		if err == nil {
			value, err = r.read(s, path)
		}
	}
	change(&value)
	if err != nil {
		return value, &fileio.WriteError{Path: path, Err: err}
	}
	return value, r.write(path, value)
}

func acquire(lock *flock.Flock) error {
	ctx, cancel := context.WithTimeout(context.Background(), 5*time.Second)
	defer cancel()
	_, err := lock.TryLockContext(ctx, 2*time.Millisecond)
	return err
}

func (r Record[T]) read(s *Store, path string) (T, error) {
	var value, zero T
	data, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return zero, nil
	} else if err != nil {
		return zero, err
	}
	var stored envelope
	err = json.Unmarshal(data, &stored)
	if err == nil && stored.Version > r.Version {
		s.problem(Problem{Path: path, Newer: true})
		return zero, ErrNewer
	}
	if err == nil {
		err = json.Unmarshal(stored.Data, &value)
	}
	if err != nil || stored.Version < 1 {
		s.setAside(path)
		return zero, nil //nolint:nilerr // the app starts without a damaged record
	}
	return value, nil
}

func (r Record[T]) write(path string, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	if data, err = json.MarshalIndent(envelope{Version: r.Version, Data: data}, "", "  "); err != nil {
		return err
	}
	return fileio.WriteFile(path, append(data, '\n'))
}
