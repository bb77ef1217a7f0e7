package cli

import (
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/ui/internal/console"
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
	seed := battleshipSeedFlag(cmd)
	setup := setupFlags(cmd)
	games := cmd.Flags().Int("games", 1000, "play `N` games")
	jobs := cmd.Flags().Int("jobs", 0, "play `N` games at a time (default: one a core)")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		switch {
		case *games < 1 || *games > mostGames:
			return usageError{fmt.Errorf("--games is from 1 to %d", mostGames)}
		case *jobs < 0:
			return usageError{errors.New("--jobs can't be negative")}
		case *jobs == 0:
			*jobs = runtime.GOMAXPROCS(0)
		}
		if err := checkSetup(*setup); err != nil {
			return err
		}
		bar := progressbar.NewOptions(*games, progressbar.OptionSetWriter(cmd.ErrOrStderr()),
			progressbar.OptionSetVisibility(console.IsTerminal(cmd.ErrOrStderr())), progressbar.OptionShowCount(),
			progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
		arena := arena{level: *level, setup: *setup, seed: seed()}
		shots, err := arena.play(*games, *jobs, func() { _ = bar.Add(1) })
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
	shots, failures := make([]int, games), make([]error, min(jobs, games))
	var started atomic.Int64
	var workers sync.WaitGroup
	for job := range failures {
		workers.Go(func() {
			for failures[job] == nil {
				game := int(started.Add(1)) - 1
				if game >= games {
					return
				}
				shots[game], failures[job] = opponent.Trial(a.level, a.setup, a.seed, game)
				played()
			}
		})
	}
	workers.Wait()
	return shots, errors.Join(failures...)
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
