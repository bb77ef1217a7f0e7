package bind_test

import (
	"slices"
	"testing"

	"fyne.io/fyne/v2/test"

	"gridwork/ui/internal/bind"
)

func TestADerivedValueIsComputedOnceAChangeAndTellsOnlyOfNews(t *testing.T) {
	test.NewTempApp(t)
	number, computed := bind.NewItem(1), 0
	tens := bind.Derive(func() int {
		computed++
		return bind.Get(number) / 10
	}, number)
	var heard []int
	for range 2 {
		bind.Watch(tens, func(n int) { heard = append(heard, n) })
	}

	computed, heard = 0, nil
	for _, n := range []int{2, 2, 31} {
		bind.Set(number, n)
	}
	if computed != 2 || !slices.Equal(heard, []int{3, 3}) {
		t.Errorf("computed %d times and told %v, want 2 times and [3 3]", computed, heard)
	}
}

func TestAPartTellsOnlyOfItsOwnChangesUntilItsWatcherStops(t *testing.T) {
	test.NewTempApp(t)
	pair := bind.NewItem([2]int{})
	var heard []int
	stop := bind.Watch(bind.Select(pair, func(p [2]int) int { return p[0] }), func(n int) { heard = append(heard, n) })
	bind.Set(pair, [2]int{0, 1})
	bind.Set(pair, [2]int{2, 1})
	stop()
	bind.Set(pair, [2]int{3, 1})
	if want := []int{0, 2}; !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}
