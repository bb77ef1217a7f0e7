// Package coach tells a player the chances of their shots, from what they knew and no more.
package coach

import (
	"context"
	"math/rand/v2"
	"slices"

	"gridwork/core/battleship"
	"gridwork/core/battleship/internal/odds"
)

// draws brings a chance to within about a percentage point.
const draws = 60_000

// Heat is each cell's chance of holding a ship, if every layout that fits the answers is equally likely.
type Heat struct {
	size    int
	chances []float64
}

// HeatOf counts the layouts if they are few, and otherwise draws among them.
func HeatOf(k battleship.Knowledge, rng *rand.Rand) Heat {
	return Heat{size: k.Size, chances: odds.NewField(k).Survey(draws, rng).Cells}
}

// At returns a cell's chance. That of a cell that is shot is 0, and so is any in the zero Heat.
func (h Heat) At(c battleship.Cell) float64 {
	if c.X < 0 || c.X >= h.size || c.Y < 0 || c.Y >= h.size {
		return 0
	}
	return h.chances[c.Y*h.size+c.X]
}

// Best returns a cell with the highest chance, and that chance. It passes over the cells given.
func (h Heat) Best(except ...battleship.Cell) (best battleship.Cell, chance float64) {
	for i, c := range h.chances {
		if cell := (battleship.Cell{X: i % h.size, Y: i / h.size}); c > chance && !slices.Contains(except, cell) {
			best, chance = cell, c
		}
	}
	return best, chance
}

// Step is one shot beside the best one that was available.
type Step struct {
	Before battleship.Board // as the turn began
	Heat   Heat             // of that board
	Shot   battleship.Shot
	Chance float64

	Best       battleship.Cell // in a salvo, of the cells not already aimed at
	BestChance float64
}

// Review judges each of a player's shots whose order is known. Progress is told the share that is done.
func Review(ctx context.Context, game battleship.Game, p battleship.Player, rng *rand.Rand, progress func(float64)) ([]Step, error) {
	var steps []Step
	board, log := game.Start().Target(p), game.Log()
	for turn, volley := range log {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if volley.Player != p {
			continue
		}
		before, cells := board, volley.Cells()
		heat := HeatOf(before.Knowledge(game.Rules()), rng)
		for i, shot := range volley.Shots {
			step := Step{Before: before, Heat: heat, Shot: shot, Chance: heat.At(shot.Cell)}
			if step.Best, step.BestChance = heat.Best(cells[:i]...); step.BestChance <= step.Chance {
				step.Best = shot.Cell
			}
			steps = append(steps, step)
			board, _ = board.Shoot(shot.Cell) // the log's shots are legal
		}
		progress(float64(turn+1) / float64(len(log)))
	}
	return steps, nil
}
