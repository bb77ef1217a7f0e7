package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridwork/core/campaign"
	"gridwork/ui/internal/scenario/playtest"
)

func scenarioPlaytestCommand() *cobra.Command {
	const mostGames = 1_000_000
	cmd := &cobra.Command{
		Use:   "playtest FILE",
		Short: "Let the computer play a scenario many times",
		Long: "Let the computer play every nation of a scenario many times, and report who wins and how.\n\n" +
			"The nations take turns to move first. The same seed gives the same output, whatever --jobs is.",
		Example: "  gridwork scenario playtest war.dat\n  gridwork scenario playtest war.dat --games 400 --levels strategist,veteran --seed 1 --json",
		Args:    cobra.ExactArgs(1),
	}
	games := numberFlag(cmd, new(100), "games", "play `N` games")
	levels := cmd.Flags().String("levels", campaign.Veteran.String(), "one `LEVEL` for all, or one a nation with commas between: novice, veteran or strategist")
	seed, jobs, encoding := seedFlag(cmd), jobsFlag(cmd, "games"), encodingFlag(cmd)
	asJSON := cmd.Flags().Bool("json", false, "print a line of JSON")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if *games < 1 || *games > mostGames {
			return usageError{fmt.Errorf("--games is from 1 to %d, not %d", mostGames, *games)}
		}
		options := playtest.Options{Games: *games, Seed: seed()}
		if options.Jobs, err = jobs(); err != nil {
			return err
		}
		if options.Levels, err = parseCampaignLevels(*levels); err != nil {
			return err
		}
		document, err := openCampaign(cmd, args[0], *encoding)
		if err != nil {
			return err
		}
		switch nations := len(document.Game.Scenario().Nations); len(options.Levels) {
		case nations:
		case 1:
			options.Levels = slices.Repeat(options.Levels, nations)
		default:
			return usageError{fmt.Errorf("--levels names %d levels, but there are %d nations", len(options.Levels), nations)}
		}
		report, err := playtest.Run(cmd.Context(), document.Game, options, progressBar(cmd.ErrOrStderr(), *games))
		switch {
		case err != nil:
			return err
		case *asJSON:
			return writeJSON(cmd.OutOrStdout(), playtestAsJSON(&report, options.Seed))
		}
		return printPlaytest(cmd.OutOrStdout(), &report, options.Seed)
	}
	return cmd
}

func parseCampaignLevels(names string) (levels []campaign.Player, err error) {
	for name := range strings.SplitSeq(names, ",") {
		level, err := parseCampaignLevel(strings.TrimSpace(name))
		if err != nil {
			return nil, usageError{fmt.Errorf("--levels has %q, but %w", name, err)}
		}
		levels = append(levels, level)
	}
	return levels, nil
}
