package opponent

import (
	"math/rand/v2"
	"os"
	"slices"
	"strconv"

	"gridwork/core/battleship"
	"gridwork/core/battleship/internal/odds"
)

func env(name string, v float64) float64 {
	if s := os.Getenv(name); s != "" {
		v, _ = strconv.ParseFloat(s, 64)
	}
	return v
}

var (
	surveyDraws = int(env("DRAWS", 200))
	huntWeight  = env("HW", 0)
	bonus       = env("BONUS", 1.3)
	alpha       = env("ALPHA", 1)
	crowd       = env("CROWD", 0)
	planShips   = int(env("PLAN", 0))
	planFirsts  = int(env("FIRSTS", 0))
	endLimit    = int(env("END", 0))
	endSteps    = int(env("STEPS", 5000))
)

// admiralVolley aims a salvo's shots one by one, each supposing that the unlikely ones before it miss.
func admiralVolley(k battleship.Knowledge, count int, rng *rand.Rand) []battleship.Cell {
	const mostSurveys = 8
	var volley []battleship.Cell
	var scores, chances []float64
	supposed := k
	k.Answers, supposed.Answers = slices.Clip(k.Answers), slices.Clip(k.Answers)
	for len(volley) < count {
		if len(volley) == mostSurveys {
			return append(volley, best(k, count-len(volley), scores, rng)...)
		}
		f := odds.NewField(supposed)
		scores, chances = admiralScores(f, count == 1, rng)
		cell := best(k, 1, scores, rng)[0]
		volley = append(volley, cell)
		aimed := battleship.Answer{Cell: cell, Result: battleship.Miss}
		if k.Answers = append(k.Answers, aimed); chances == nil || chances[f.Index(cell)] < 0.5 {
			supposed.Answers = append(supposed.Answers, aimed)
		}
	}
	return volley
}

func admiralScores(f *odds.Field, single bool, rng *rand.Rand) (scores, chances []float64) {
	if single && endLimit > 0 {
		if cell, ok := solveEndgame(f); ok {
			scores = make([]float64, len(f.Shot))
			scores[cell] = 1
			return scores, nil
		}
	}
	if !f.HasWounded() {
		return newHunt(f, nil).scores(), nil
	}
	survey := f.Survey(surveyDraws, rng)
	scores = slices.Clone(survey.Cells)
	if huntWeight > 0 && slices.Max(scores) < 0.999 {
		h := newHunt(f, survey.Unhit)
		for i, value := range h.favouring(h.fewestLeft()) {
			scores[i] += float64(huntWeight * value)
		}
	}
	return scores, survey.Cells
}
