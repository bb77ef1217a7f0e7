// Package ratio is integer arithmetic that stops at a limit where it would overflow.
package ratio

import (
	"math"
	"math/bits"
)

// Max is where every result stops growing. Sums over a whole game stay far from overflow.
const Max = 1 << 46

// Scale returns value × by ÷ over, rounded down. Less than nothing counts as nothing, and over as at least 1.
func Scale(value, by, over int64) int64 {
	if value <= 0 || by <= 0 {
		return 0
	}
	divisor := uint64(max(over, 1))
	high, low := bits.Mul64(uint64(value), uint64(by))
	if high >= divisor {
		return Max
	}
	quotient, _ := bits.Div64(high, low, divisor)
	return int64(min(quotient, Max))
}

// Root returns a square root, rounded down. IEEE 754 fixes its every bit, so all systems agree.
func Root(value int64) int64 { return int64(math.Sqrt(float64(value))) }
