package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/ownership"
)

// destination is where a command writes. To name a file on the command line is to agree that it and its companions are replaced.
type destination struct {
	path  string
	force bool

	from  string // the file that is being converted, if there is one
	claim ownership.Claim
}

func (d destination) write(files ...source.File) error {
	write := ownership.Write{Path: d.path, Files: files, Export: true, Agreed: ownership.WithCompanions(d.path)}
	if d.from != "" {
		write.Agreed = slices.Concat(write.Agreed, ownership.WithCompanions(ownership.Follow(d.from)))
	}
	if d.force {
		write.Agreed = write.Paths()
	}
	_, conflicts, err := d.claim.Write(write)
	var others []string
	for _, conflict := range conflicts {
		switch conflict.Reason {
		case ownership.Newer:
			return &fileio.WriteError{Path: conflict.Path, Err: errors.New("it is from a newer Gridwork, and part of it would be dropped; choose another name")}
		case ownership.Unread:
			return &fileio.WriteError{Path: conflict.Path, Err: errors.New("what could not be read in it would be dropped; mend that, or choose another name")}
		case ownership.Unrelated, ownership.Changed:
			others = append(others, conflict.Path)
		}
	}
	if len(others) > 0 {
		return &fileio.WriteError{Path: d.path, Err: fmt.Errorf("that would also replace %s; choose another name, or use --force", strings.Join(others, " and "))}
	}
	return err
}
