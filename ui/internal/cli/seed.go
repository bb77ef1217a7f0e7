package cli

import (
	"math/rand/v2"

	"github.com/spf13/cobra"
)

// seedFlag adds --seed. The function returns it, or a random seed if it wasn't given.
func seedFlag(cmd *cobra.Command) func() uint64 {
	seed := numberFlag(cmd, new(int64), "seed", "the same `NUMBER` gives the same result (default: a new one each time)")
	return func() uint64 {
		if cmd.Flags().Changed("seed") {
			return uint64(*seed)
		}
		return rand.Uint64()
	}
}
