package generate_test

import (
	"errors"
	"testing"

	"gridwork/core/scenario"
	"gridwork/core/scenario/generate"
	"gridwork/core/scenario/standard"
)

func TestSettleKeepsTheMapAndNeedsLand(t *testing.T) {
	sea := scenario.NewGrid(200, 200, standard.Sea)
	if _, err := generate.Settle(t.Context(), sea, 2, 1); !errors.Is(err, generate.ErrNations) {
		t.Errorf("settling the sea gives %v", err)
	}
	island := sea.Fill(scenario.Span(scenario.Point{X: 50, Y: 50}, scenario.Point{X: 70, Y: 70}), standard.Desert)
	s, err := generate.Settle(t.Context(), island, 3, 1)
	if err != nil || len(s.Nations) != 3 || !s.Map.Equal(island) {
		t.Errorf("an island has %d nations, or has changed: %v", len(s.Nations), err)
	}
}
