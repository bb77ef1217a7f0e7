package cli

import (
	"fmt"
	"io"
	"math"
	"slices"

	"github.com/spf13/cobra"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
)

func battleshipArenaCommand() *cobra.Command {
	const mostGames = 10_000_000
	cmd := &cobra.Command{
		Use:   "arena",
		Short: "Measure how many shots the computer needs to win",
		Long: "Measure how many shots the computer needs to sink uniformly random fleets.\n\n" +
			"It is told miss, hit, or which ship sank, as the bot is. With the same seed every level meets\n" +
			"the same layouts, and the result does not depend on --jobs.",
		Example: "  gridwork battleship arena --level admiral --games 20000 --seed 1",
		Args:    cobra.NoArgs,
	}
	level := opponentFlag(cmd, battleship.Admiral)
	seed := seedFlag(cmd)
	setup := setupFlags(cmd)
	games := numberFlag(cmd, new(1000), "games", "play `N` games")
	jobs := jobsFlag(cmd, "games")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *games < 1 || *games > mostGames {
			return usageError{fmt.Errorf("--games is from 1 to %d, not %d", mostGames, *games)}
		}
		cores, err := jobs()
		if err != nil {
			return err
		}
		if err := checkSetup(*setup); err != nil {
			return err
		}
		arena := arena{level: *level, setup: *setup, seed: seed()}
		shots, err := arena.play(*games, cores, progressBar(cmd.ErrOrStderr(), *games))
		if err != nil {
			return err
		}
		return arena.report(cmd.OutOrStdout(), shots)
	}
	return cmd
}

type arena struct {
	level battleship.Level
	setup battleship.Setup
	seed  uint64
}

// play returns each game's shots to win.
func (a arena) play(games, jobs int, played func()) ([]int, error) {
	type trial struct {
		shots int
		err   error
	}
	var shots []int
	trials := func(yield func(func() trial) bool) {
		for game := range games {
			if !yield(func() (t trial) {
				t.shots, t.err = opponent.Trial(a.level, a.setup, a.seed, game)
				return t
			}) {
				return
			}
		}
	}
	for result := range inOrder(jobs, trials) {
		if result.err != nil {
			return nil, result.err
		}
		shots = append(shots, result.shots)
		played()
	}
	return shots, nil
}

func (a arena) report(w io.Writer, shots []int) error {
	slices.Sort(shots)
	sum, squares := 0, 0
	for _, n := range shots {
		sum, squares = sum+n, squares+n*n
	}
	games := len(shots)
	mean := float64(sum) / float64(games)
	variance := max(0, float64(squares)-mean*float64(sum)) / float64(max(games-1, 1))
	percentile := func(p int) int { return shots[(games*p+99)/100-1] } // by nearest rank
	_, err := fmt.Fprintf(w, "level: %s\ngames: %d\nseed: %d\nmean: %.3f\nstandard error: %.3f\nmedian: %d\n99th percentile: %d\n",
		a.level, games, int64(a.seed), mean, math.Sqrt(variance/float64(games)), percentile(50), percentile(99))
	return err
}
