package cli

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"
)

// numberFlag adds a flag whose default is what value holds, and returns value. Unlike the flag
// package's own it is always decimal, as scripts count "08, 09, 10".
func numberFlag[T int | int64](cmd *cobra.Command, value *T, name, usage string) *T {
	cmd.Flags().Var(decimal[T]{value}, name, usage)
	return value
}

type decimal[T int | int64] struct{ value *T }

func (decimal[T]) Type() string     { return "int" }
func (d decimal[T]) String() string { return fmt.Sprint(*d.value) }

func (d decimal[T]) Set(text string) error {
	n, err := strconv.ParseInt(text, 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) || int64(T(n)) != n:
		return errors.New("the number is too large")
	case err != nil:
		return errors.New("expected a whole number")
	}
	*d.value = T(n)
	return nil
}
