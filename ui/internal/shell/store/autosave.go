package store

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"io/fs"
	"maps"
	"time"

	"gridwork/fileio"
	"gridwork/fileio/source"
)

// An autosave is a zip archive of this manifest and the document's snapshot.
const (
	autosaveVersion = 1
	manifestName    = "manifest.json"
)

// Manifest describes an autosaved document.
type Manifest struct {
	Version   int           `json:"version"`
	Kind      fileio.Kind   `json:"kind"`
	Time      time.Time     `json:"time"`
	Path      string        `json:"path,omitempty"`      // the user's file, if it has one
	Stamps    fileio.Stamps `json:"stamps,omitempty"`    // that file and its companions as last seen
	Newer     bool          `json:"newer,omitempty"`     // that file is from a later version
	Modified  bool          `json:"modified,omitempty"`  // the document differs from that file
	Untouched bool          `json:"untouched,omitempty"` // a game with no move that isn't in its file
}

func (m Manifest) located(locate func(string) string) Manifest {
	if locate == nil {
		return m
	}
	stamps := maps.Clone(m.Stamps)
	for path, stamp := range m.Stamps {
		delete(stamps, path)
		stamps[locate(path)] = stamp
	}
	m.Path, m.Stamps = locate(m.Path), stamps
	return m
}

func encodeAutosave(manifest Manifest, document fileio.Document) ([]byte, error) {
	manifest.Version, manifest.Kind, manifest.Time = autosaveVersion, document.Kind(), time.Now()
	described, err := json.Marshal(manifest)
	if err != nil {
		return nil, err
	}
	files, err := fileio.Snapshot(document)
	if err != nil {
		return nil, err
	}
	return source.Zip(append(files, source.File{Name: manifestName, Data: described}))
}

// readAutosave reads the manifest and, if document is not nil, the document.
func readAutosave(path string, document *fileio.Document) (Manifest, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return Manifest{}, err
	}
	defer archive.Close() //nolint:errcheck // only read
	manifest, err := readManifest(archive)
	if err == nil && document != nil {
		*document, err = fileio.ReadSnapshot(archive, manifest.Kind)
	}
	return manifest, err
}

func readManifest(archive fs.FS) (Manifest, error) {
	data, err := source.ReadCompanion(archive, manifestName)
	if err != nil {
		return Manifest{}, errors.New("it has no readable manifest")
	}
	var manifest Manifest
	var header struct{ Version int }
	err = json.Unmarshal(data, &header)
	if err == nil && header.Version > autosaveVersion {
		return manifest, ErrNewer
	}
	err = json.Unmarshal(data, &manifest)
	return manifest, err
}
