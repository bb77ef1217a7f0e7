package campaign

import (
	"math"
	"math/bits"
	"slices"
)

// maxAmount is where every amount stops growing. Sums over a whole game stay far from overflow.
const maxAmount = 1 << 46

// scale returns value × by ÷ over, rounded down. Less than nothing counts as nothing, and over as at least 1.
func scale(value, by, over int64) int64 {
	if value <= 0 || by <= 0 {
		return 0
	}
	divisor := uint64(max(over, 1))
	high, low := bits.Mul64(uint64(value), uint64(by))
	if high >= divisor {
		return maxAmount
	}
	quotient, _ := bits.Div64(high, low, divisor)
	return int64(min(quotient, maxAmount))
}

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

// rootOfRatio returns √(a ÷ b) in units. IEEE 754 fixes a square root's every bit, so all systems agree.
func rootOfRatio(a, b int64) int64 { return int64(math.Sqrt(float64(scale(a, unit*unit, b)))) }

// median returns the middle of the positive values, or 0 if there is none.
func median(values []int64) int64 {
	values = slices.DeleteFunc(values, func(v int64) bool { return v <= 0 })
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
