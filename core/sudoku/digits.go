package sudoku

import (
	"iter"
	"math/bits"
)

// Digit is 1 to 9, or [Empty].
type Digit uint8

// Empty is the digit of a cell that has none.
const Empty Digit = 0

// String returns the digit as a puzzle's 81 characters have it.
func (d Digit) String() string { return digitChars[d : d+1] }

const digitChars = ".123456789"

// Digits is a set of digits, with digit 1 as the lowest bit. The bit operators work on it.
type Digits uint16

// AllDigits holds 1 to 9.
const AllDigits Digits = 1<<9 - 1

// DigitsOf returns a set of the digits. [Empty] adds nothing.
func DigitsOf(digits ...Digit) (set Digits) {
	for _, d := range digits {
		set |= 1 << d >> 1
	}
	return set
}

// Has reports whether d is in the set.
func (s Digits) Has(d Digit) bool { return s<<1>>d&1 != 0 }

// Len counts the digits.
func (s Digits) Len() int { return bits.OnesCount16(uint16(s)) }

// Sum adds the digits up.
func (s Digits) Sum() (sum int) {
	for d := range s.All() {
		sum += int(d)
	}
	return sum
}

// HouseSum is the sum of [AllDigits].
const HouseSum = 45

// First returns the lowest digit of a set that is not empty.
func (s Digits) First() Digit { return Digit(bits.TrailingZeros16(uint16(s)) + 1) }

// All yields the digits from the lowest.
func (s Digits) All() iter.Seq[Digit] {
	return func(yield func(Digit) bool) {
		for rest := s; rest != 0 && yield(rest.First()); {
			rest &= rest - 1
		}
	}
}

// String returns the digits run together, such as "259".
func (s Digits) String() string {
	text := make([]byte, 0, 9)
	for d := range s.All() {
		text = append(text, digitChars[d])
	}
	return string(text)
}
