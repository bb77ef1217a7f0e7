package sea

import (
	"testing"

	"gridwork/ui/internal/theme"
)

func TestTheHeatMapsNumbersCanBeRead(t *testing.T) {
	for i, tone := range heatScale {
		if contrast := theme.Contrast(tone.ink, tone.ground); contrast < theme.MinContrast {
			t.Errorf("step %d has a contrast of %.2f", i, contrast)
		}
	}
}

func TestOnlyCertaintyLooksCertain(t *testing.T) {
	for chance, want := range map[float64]string{0: "0", 0.001: "<1", 0.426: "43", 0.998: "99", 1: "100"} {
		if got := Percent(chance); got != want {
			t.Errorf("%v is shown as %s, want %s", chance, got, want)
		}
	}
}
