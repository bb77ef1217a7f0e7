package theme

import (
	"math"
	"testing"
)

func TestBlackOnWhiteIs21To1(t *testing.T) {
	if got := Contrast(Shade{0, 0xFFFFFF}, Shade{0xFFFFFF, 0}); math.Abs(got-21) > 1e-9 {
		t.Errorf("got %v", got)
	}
}

func TestEveryInkIsReadableOnEveryGround(t *testing.T) {
	check := func(ink, ground Shade) {
		if got := Contrast(ink, ground); got < MinContrast {
			t.Errorf("%06X on %06X has a contrast of %.2f", ink, ground, got)
		}
	}
	for _, ink := range []Shade{Ink, Muted, Accent, Danger, Success, Warning} {
		for _, ground := range []Shade{Background, Surface, Sunken, AccentTint, DangerTint} {
			check(ink, ground)
		}
		check(OnAccent, ink)
	}
}
