package source

import (
	"bytes"
	"io"
	"io/fs"
)

// MaxFileSize is the most bytes that a file may have, also after decompression.
const MaxFileSize = 256 << 20

// File is one of the files that a save writes. Its name is relative to the folder saved in, with slashes.
type File struct {
	Name string
	Data []byte
}

// ReadAll reads up to [MaxFileSize]. A file that is known to be larger is refused unread.
func ReadAll(r io.Reader) ([]byte, error) {
	tooLarge := Errorf(Position{}, "the file is larger than the limit of %d MiB", MaxFileSize>>20)
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxFileSize {
				return nil, tooLarge
			}
			buffer := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
			_, err := buffer.ReadFrom(io.LimitReader(r, info.Size()))
			return buffer.Bytes(), err
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, MaxFileSize+1))
	if len(data) > MaxFileSize {
		return nil, tooLarge
	}
	return data, err
}

// ReadCompanion reads a file that another one names, such as a tile sheet. It must be a regular
// file, so that a name from a stranger can't make us wait on a pipe or a device.
func ReadCompanion(dir fs.FS, name string) ([]byte, error) {
	info, err := fs.Stat(dir, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, Finding{File: name, Message: "this is not a regular file"}
	}
	file, err := dir.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadAll(file)
}
