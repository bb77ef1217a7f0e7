package i18n

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"gridwork/fileio"
	"gridwork/fileio/source"
)

// Cause words an error from fileio or the system in the windows' language. Of a finding it gives
// the message without its place. What no catalog has stays in English.
func Cause(err error) string { return source.Printable(current.cause(err)) }

func (c catalog) cause(err error) string {
	switch err := err.(type) { //nolint:errorlint // a wrapper's own words must not be lost
	case source.Finding:
		if err.Phrase == nil {
			return c.text(err.Message)
		}
		return err.Phrase.Translate(c.text)
	case source.Phrase:
		return err.Translate(c.text)
	case *source.UnencodableError:
		return fmt.Sprintf(c.text("%s can't be written in %s, but can in UTF-8"), err.List(), err.Encoding)
	case *fileio.WriteError:
		return fmt.Sprintf(c.text("can't write %s: %v"), err.Path, c.cause(withoutPath(err.Err)))
	case *fs.PathError:
		return fmt.Sprintf(c.text("%s: %s"), err.Path, c.cause(err.Err))
	}
	return c.text(err.Error())
}

// withoutPath leaves out the name of a save's temporary file.
func withoutPath(err error) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return failure.Err
	}
	if failure, ok := errors.AsType[*os.LinkError](err); ok {
		return failure.Err
	}
	return err
}
