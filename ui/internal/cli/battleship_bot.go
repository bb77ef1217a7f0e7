package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gridwork/core/battleship"
	"gridwork/core/battleship/opponent"
	"gridwork/fileio/source"
)

func battleshipBotCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bot",
		Short: "Let the computer hunt a fleet that it can't see",
		Long: "Let the computer hunt a fleet that it can't see, with you or a program as the referee.\n\n" +
			"The fleet is C 5, B 4, R 3, S 3 and D 2 on 10 × 10, and ships may touch. The bot prints a shot\n" +
			"such as B7, and reads \"miss\", \"hit\" or \"sunk R\". After the last ship it prints \"done\" and its\n" +
			"number of shots, and starts a new game, until its input ends. Answers that fit no layout are an error.",
		Example: "  gridwork battleship bot --level admiral --seed 1",
		Args:    cobra.NoArgs,
	}
	level := opponentFlag(cmd, battleship.Admiral)
	seed := seedFlag(cmd)
	learn := cmd.Flags().Bool("learn", false, "learn where ships are put, from the fleets sunk in this run")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *learn && *level != battleship.Admiral {
			return usageError{errors.New("only the admiral can --learn")}
		}
		return runBot(cmd.InOrStdin(), cmd.OutOrStdout(), *level, *learn, rand.New(rand.NewPCG(seed(), 0)))
	}
	return cmd
}

func runBot(in io.Reader, out io.Writer, level battleship.Level, learn bool, rng *rand.Rand) error {
	setup := battleship.ClassicSetup()
	hunter := opponent.NewHunter(level, setup, rng)
	referee := referee{lines: source.ScanLines(in, source.UTF8)}
	var habits opponent.Habits
	for {
		cell := hunter.Aim()
		if _, err := fmt.Fprintln(out, cell); err != nil {
			return err
		}
		line, err := referee.next()
		if line == "" {
			return err
		}
		answer, ok := parseAnswer(line, setup.Fleet)
		if !ok {
			return referee.fault(cell, `expected "miss", "hit", or "sunk" and one of C, B, R, S and D, found %s`, line)
		}
		answer.Cell = cell
		hunter.Hear(answer)
		if hunter.IsDeceived() {
			return referee.fault(cell, "no layout of the fleet fits %s together with the answers before it", line)
		}
		if shots, done := hunter.Shots(); done {
			fmt.Fprintln(out, "done", shots) // the next shot's write meets any failure again
			if learn {
				habits = habits.With(setup.Size, hunter.Layout())
			}
			hunter = opponent.NewHunter(level, setup, rng)
			hunter.Expect(habits)
		}
	}
}

// referee is the bot's input.
type referee struct {
	lines  *bufio.Scanner
	number int
}

// next returns the next line that is not blank, or "" at the end.
func (r *referee) next() (string, error) {
	for r.lines.Scan() {
		r.number++
		if line := strings.TrimSpace(r.lines.Text()); line != "" {
			return line, nil
		}
	}
	return "", r.lines.Err()
}

func (r *referee) fault(cell battleship.Cell, format, line string) error {
	finding := source.Errorf(source.Position{Line: r.number}, "the answer to %s: %s", cell, fmt.Sprintf(format, source.Quote(line)))
	finding.File = stdinName
	return finding
}

func parseAnswer(line string, fleet []battleship.ShipType) (answer battleship.Answer, ok bool) {
	switch words := strings.Fields(strings.ToUpper(line)); {
	case len(words) == 1 && words[0] == "MISS":
		return battleship.Answer{Result: battleship.Miss}, true
	case len(words) == 1 && words[0] == "HIT":
		return battleship.Answer{Result: battleship.Hit}, true
	case len(words) == 2 && words[0] == "SUNK":
		ship := slices.IndexFunc(fleet, func(t battleship.ShipType) bool { return string(t.Letter) == words[1] })
		return battleship.Answer{Result: battleship.Sunk, Ship: ship}, ship >= 0
	}
	return answer, false
}
