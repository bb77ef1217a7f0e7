package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"gridwork/core/campaign"
	"gridwork/core/scenario/problems"
	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/campaign/match"
	"gridwork/ui/internal/console"
	scenariotext "gridwork/ui/internal/scenario/text"
)

var campaignPart = part{
	commands: func() []*cobra.Command { return nil }, // they are under "scenario"
	print: func(w io.Writer, document fileio.Document) error {
		return console.PrintCampaign(w, document.(fileio.Campaign))
	},
	printJSON: func(w io.Writer, document fileio.Document) error {
		c := document.(fileio.Campaign)
		m := match.Match{Game: c.Game, Players: c.Players}
		position := campaignAsJSON(m, m.Onlooker())
		return writeJSON(w, savedCampaignJSON{c.Kind(), c.Game.Scenario().Title, c.Players, position})
	},
}

func scenarioPlayCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play FILE",
		Short: "Play a scenario, or go on with a saved campaign",
		Long: "Play a scenario against the computer, or go on with a saved campaign. FILE is never changed.\n\n" +
			"Type orders such as \"move 1 8 9\", \"attack 1 9 9\" and \"end\". Type help in the game for the rest.\n" +
			"A saved campaign keeps its players and its seed, unless the flags say otherwise.",
		Example: "  gridwork scenario play war.dat --nation 1 --level novice\n  gridwork scenario play war.campaign",
		Args:    cobra.ExactArgs(1),
	}
	flags, level := cmd.Flags(), campaign.Veteran
	nation := numberFlag(cmd, new(int), "nation", "play nation `N`, counted from 0 in the file's order")
	flags.Func("level", "the computer's `LEVEL`: novice, veteran or strategist (default veteran)", func(name string) (err error) {
		level, err = parseCampaignLevel(name)
		return err
	})
	seed, encoding := seedFlag(cmd), encodingFlag(cmd)
	asJSON := flags.Bool("json", false, "print a line of JSON at the start, and one after each line that is read")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if args[0] == stdinArg {
			return usageError{errors.New("standard input is for the orders, so FILE must be a file")}
		}
		document, err := openCampaign(cmd, args[0], *encoding)
		if err != nil {
			return err
		}
		if document.Players == nil || flags.Changed("seed") {
			document.Seed = seed()
		}
		document.Players = seated(document, level, flags.Changed("level"))
		if flags.Changed("nation") || !slices.Contains(document.Players, campaign.Person) {
			if !flags.Changed("nation") {
				*nation = int(document.Game.Active())
			}
			if err := takeSeat(document, *nation, level); err != nil {
				return err
			}
		}
		terminal := console.Terminal{In: cmd.InOrStdin(), Out: cmd.OutOrStdout(), Encoding: *encoding}
		if !*asJSON {
			return console.PlayCampaign(cmd.Context(), terminal, document)
		}
		return console.ScriptCampaign(cmd.Context(), terminal, document, func(m match.Match, viewer match.Viewer, refusal error) error {
			line := campaignAsJSON(m, viewer)
			if refusal != nil {
				line.Error = refusal.Error()
			}
			return writeJSON(cmd.OutOrStdout(), line)
		})
	}
	return cmd
}

func parseCampaignLevel(name string) (level campaign.Player, err error) {
	err = level.UnmarshalText([]byte(name))
	if err != nil || level == campaign.Person {
		return level, errors.New("the levels are novice, veteran and strategist")
	}
	return level, nil
}

// seated returns a campaign's players. The computer has all of a new one's nations, until somebody takes a seat.
func seated(document fileio.Campaign, level campaign.Player, relevel bool) []campaign.Player {
	players := slices.Clone(document.Players)
	if players == nil {
		return slices.Repeat([]campaign.Player{level}, len(document.Game.Scenario().Nations))
	}
	for i, player := range players {
		if relevel && player != campaign.Person {
			players[i] = level
		}
	}
	return players
}

// takeSeat makes one nation the only person's.
func takeSeat(document fileio.Campaign, nation int, level campaign.Player) error {
	switch players := document.Players; {
	case nation < 0 || nation >= len(players):
		return usageError{fmt.Errorf("--nation must be from 0 to %d", len(players)-1)}
	case document.Game.Fallen(campaign.NationID(nation)) && players[nation] != campaign.Person:
		return fmt.Errorf("nation %d has neither a castle nor soldiers", nation)
	}
	for i, player := range document.Players {
		if player == campaign.Person {
			document.Players[i] = level
		}
	}
	document.Players[nation] = campaign.Person
	return nil
}

// openCampaign reads a saved campaign, or a scenario as one that has no players yet. It prints what prevents play.
func openCampaign(cmd *cobra.Command, path string, encoding source.Encoding) (fileio.Campaign, error) {
	opened, err := fileio.ReadFile(path, encoding)
	if err != nil {
		return fileio.Campaign{}, err
	}
	switch document := opened.Document.(type) {
	case fileio.Campaign:
		return document, nil
	case fileio.Scenario:
		game, err := campaign.New(document.Scenario)
		if obstacles, ok := errors.AsType[campaign.Obstacles](err); ok {
			for _, finding := range obstacleFindings(document, path, obstacles) {
				cmd.PrintErrln(finding.Error())
			}
			return fileio.Campaign{}, fmt.Errorf("%s can't be played", path)
		}
		return fileio.Campaign{Game: game, Properties: document.Properties}, err
	}
	return fileio.Campaign{}, fmt.Errorf("%s is a %s file, not a scenario", path, opened.Document.Kind())
}

func obstacleFindings(document fileio.Scenario, path string, obstacles campaign.Obstacles) (findings []source.Finding) {
	var inconsistencies []problems.Problem
	for _, o := range obstacles {
		if o.Kind == campaign.Inconsistent {
			inconsistencies = append(inconsistencies, o.Problem)
		} else {
			findings = append(findings, source.Finding{File: path, Message: asClause(scenariotext.Obstacle(document.Scenario, o))})
		}
	}
	for _, finding := range problemFindings(document, path, inconsistencies) {
		finding.Severity = source.Problem
		findings = append(findings, finding)
	}
	return findings
}
