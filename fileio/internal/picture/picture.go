// Package picture reads and writes tile sheets.
package picture

import (
	"bytes"
	"errors"
	"image"
	_ "image/gif" // a sheet may be in any of these four formats
	_ "image/jpeg"
	_ "image/png"
	"path"

	_ "golang.org/x/image/bmp" // the fourth

	"gridwork/core/scenario"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// MaxPixels is the size of the largest tile sheet.
const MaxPixels = 64_000_000

// Sheet reads a picture file as a tile sheet.
func Sheet(file source.File) (*scenario.Sheet, error) {
	decoded, err := Decode(file.Data)
	if err != nil {
		return nil, err
	}
	return &scenario.Sheet{Name: path.Base(file.Name), Data: file.Data, Picture: decoded}, nil
}

// Decode reads a picture. One that is too large is refused by its header.
func Decode(data []byte) (image.Image, error) {
	header, format, err := image.DecodeConfig(bytes.NewReader(data))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("this is not a GIF, PNG, JPEG or BMP picture")
	}
	if err != nil {
		return nil, phrase.F("the picture is damaged (%w)", err)
	}
	if err := CheckSize(header.Width, header.Height); err != nil {
		return nil, err
	}
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, phrase.F("the %s picture is damaged (%w)", format, err)
	}
	return decoded, nil
}

// CheckSize says whether a tile sheet may be this large.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 {
		return errors.New("the picture has no pixels")
	}
	if width > MaxPixels/height {
		return phrase.F("a tile sheet of %d × %d pixels is past the limit of %d million", width, height, MaxPixels/1_000_000)
	}
	return nil
}
