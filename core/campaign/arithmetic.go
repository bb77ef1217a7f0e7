package campaign

import (
	"slices"

	"gridwork/core/campaign/internal/ratio"
)

// maxAmount is where every amount stops growing.
const maxAmount = ratio.Max

func scale(value, by, over int64) int64 { return ratio.Scale(value, by, over) }

// scaleUp is like scale, but rounds up, so that nothing is had for free.
func scaleUp(value, by, over int64) int64 {
	result := scale(value, by, over)
	if value > 0 && by > 0 && scale(result, max(over, 1), by) < value {
		return add(result, 1)
	}
	return result
}

func percent(value, share int64) int64 { return scale(value, share, 100) }

func add(a, b int64) int64 { return min(a+b, maxAmount) }

func amount(number int32) int64 { return int64(max(number, 0)) }

// unit is 1 in the fixed-point numbers that keep small ratios exact enough.
const unit = 1 << 12

// rootOfRatio returns √(a ÷ b) in units.
func rootOfRatio(a, b int64) int64 { return ratio.Root(scale(a, unit*unit, b)) }

// median returns the middle of the positive values, or 0 if there is none.
func median(values []int64) int64 {
	values = slices.DeleteFunc(values, func(v int64) bool { return v <= 0 })
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
