// Package phrase keeps a message as its format and arguments, so that a window can translate it.
// Inside fileio it stands in for [fmt.Errorf], and for [fmt.Sprintf] where that makes a part of a message.
package phrase

import (
	"errors"
	"fmt"
)

// Expected is the usual error: in which record, what should have stood there, and what did.
const Expected = "%s: expected %s, found %s"

// Phrase is an error, or an argument of another phrase.
type Phrase struct {
	format string
	args   []any
}

// F is like [fmt.Errorf]. Its arguments are kept, so they must not change afterwards.
func F(format string, args ...any) *Phrase { return &Phrase{format, args} }

// Error returns the phrase in English.
func (p *Phrase) Error() string { return fmt.Errorf(p.format, p.args...).Error() }

// Unwrap returns the argument of %w, if there is one.
func (p *Phrase) Unwrap() error { return errors.Unwrap(fmt.Errorf(p.format, p.args...)) }

// Translate looks up the format, and each argument that is a string or an error.
// Text from a file is in quotes, and so matches nothing in a catalog.
func (p *Phrase) Translate(catalog func(english string) string) string {
	args := make([]any, len(p.args))
	for i, arg := range p.args {
		switch arg := arg.(type) {
		case *Phrase:
			args[i] = errors.New(arg.Translate(catalog))
		case error:
			args[i] = errors.New(catalog(arg.Error()))
		case string:
			args[i] = catalog(arg)
		default:
			args[i] = arg
		}
	}
	return fmt.Errorf(catalog(p.format), args...).Error()
}
