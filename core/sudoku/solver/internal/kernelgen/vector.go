package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// This file turns instructions into expressions. Each function emits its instruction and returns
// a fresh register, which avo later maps to a real one.

// vector is eight 32-bit words, in two halves of four. It is a register or a constant in memory,
// and only the last operand of a function may be a constant.
type vector = operand.Op

func emit(instruction func(...operand.Op), operands ...operand.Op) vector {
	result := build.YMM()
	instruction(append(operands, result)...)
	return result
}

func emit2(instruction func(b, a, result operand.Op), a, b operand.Op) vector {
	result := build.YMM()
	instruction(b, a, result)
	return result
}

func and(a, b vector) vector        { return emit2(build.VPAND, a, b) }
func or(a, b vector) vector         { return emit2(build.VPOR, a, b) }
func xor(a, b vector) vector        { return emit2(build.VPXOR, a, b) }
func add(a, b vector) vector        { return emit(build.VPADDD, b, a) }
func subtract(a, b vector) vector   { return emit(build.VPSUBD, b, a) }
func multiply(a, b vector) vector   { return emit(build.VPMULLD, b, a) }
func minimum(a, b vector) vector    { return emit(build.VPMINUD, b, a) }
func equal(a, b vector) vector      { return emit(build.VPCMPEQD, b, a) }
func equalBytes(a, b vector) vector { return emit(build.VPCMPEQB, b, a) }
func pickBytes(a, by vector) vector { return emit(build.VPSHUFB, by, a) }

// broadcast uses the float instruction, as go vet takes VPBROADCASTD to read eight bytes.
func broadcast(word operand.Op) vector { return emit(build.VBROADCASTSS, word) }

// without returns the bits of a that are not in b, which must be a register.
func without(a, b vector) vector { return emit2(build.VPANDN, b, a) }

// shift moves each word's bits up, or down if by is negative.
func shift(a vector, by int) vector {
	switch {
	case by > 0:
		return emit(build.VPSLLD, operand.U8(by), a)
	case by < 0:
		return emit(build.VPSRLD, operand.U8(-by), a)
	default:
		return a
	}
}

// pickWords rearranges the four words of each half.
func pickWords(a vector, w0, w1, w2, w3 uint8) vector {
	return emit(build.VPSHUFD, operand.U8(w0|w1<<2|w2<<4|w3<<6), a)
}

func swapHalves(a vector) vector {
	result := build.YMM()
	build.VPERM2I128(operand.U8(1), a, a, result)
	return result
}

func lowHalf(a vector) operand.Op { return a.(reg.VecVirtual).AsX() }

func fetch(from operand.Mem) vector {
	result := build.YMM()
	build.VMOVDQU(from, result)
	return result
}

// topBits gathers the top bit of each byte.
func topBits(a vector) reg.GPVirtual {
	bits := build.GP32()
	build.VPMOVMSKB(a, bits)
	return bits
}

// jumpUnlessAll jumps unless a comparison held for every word.
func jumpUnlessAll(comparison vector, label string) {
	build.CMPL(topBits(comparison), operand.I8(-1))
	build.JNE(operand.LabelRef(label))
}

var constants = map[[8]uint32]operand.Mem{}

func constant(words [8]uint32) operand.Mem {
	if _, known := constants[words]; !known {
		constants[words] = build.GLOBL(fmt.Sprint("constant", len(constants)), build.RODATA|build.NOPTR)
		for i := 0; i < len(words); i += 2 {
			build.DATA(4*i, operand.U64(words[i])|operand.U64(words[i+1])<<32)
		}
	}
	return constants[words]
}

// each returns a constant whose words are all the same.
func each(w uint32) operand.Mem { return constant([8]uint32{w, w, w, w, w, w, w, w}) }

func eachByte(b int) operand.Mem { return each(uint32(b) * 0x01010101) }

func byteConstant(at func(i int) int) operand.Mem {
	var words [8]uint32
	for i := range 32 {
		words[i/4] |= uint32(at(i)) << (i % 4 * 8)
	}
	return constant(words)
}
