// Command kernelgen writes the solver's AVX2 kernel. "go generate" in the solver's folder runs it.
// It is a module of its own, so that the product doesn't depend on avo.
//
// The functions are declared and described in the solver's kernel_amd64.go. The signatures
// here only give the frames their sizes, and go vet checks that the two agree.
package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

func main() {
	build.ConstraintExpr("!purego")
	load()
	settle()
	unload()
	build.Generate()
}

func pointer(parameter string) operand.Mem {
	return operand.Mem{Base: build.Load(build.Param(parameter), build.GP64())}
}

func everyWord(parameter string) vector {
	address, err := build.Param(parameter).Resolve()
	if err != nil {
		panic(err)
	}
	return broadcast(address.Addr)
}

func leave() {
	build.VZEROUPPER()
	build.RET()
}

func leaveWith(result uint8) {
	value := build.GP8()
	build.MOVB(operand.U8(result), value)
	build.Store(value, build.ReturnIndex(0))
	leave()
}

// A band's 27 bytes of a grid are moved as two halves of 16 that overlap, so as to stay inside it.
const secondHalf = 27 - 16

func load() {
	build.TEXT("load", build.NOSPLIT, "func(to, puzzle *byte)")
	to, puzzle := pointer("to"), pointer("puzzle")

	// Each clue goes to the byte that has the number of its bit.
	spread := byteConstant(func(bit int) int { return min(bit-bit/rowStride, 26) - bit/16*secondHalf })
	for band := range 3 {
		build.Commentf("Band %d: a digit may go in its own cells and the empty ones.", band)
		halves := build.YMM()
		build.VMOVDQU(puzzle.Offset(27*band), halves.AsX())
		build.VINSERTI128(operand.U8(1), puzzle.Offset(27*band+secondHalf), halves, halves)
		clues := pickBytes(halves, spread)
		empty := equalBytes(clues, eachByte(0))
		for digit := range uint32(9) {
			cells := topBits(or(empty, equalBytes(clues, eachByte(int(digit)+1))))
			for _, offset := range wordOffsets(uint32(band), digit) {
				build.MOVL(cells, to.Offset(offset))
			}
		}
	}
	b := fetchBoard(to)
	for i := range b {
		b.keep(i, each(allCells))
	}
	b.placeSingles()
	b.store(to)
	leave()
}

// wordOffsets returns where a stored board has a word. Only the nines are there more than once.
func wordOffsets(band, digit uint32) (offsets []int) {
	for i := range bandsOf {
		for word := range bandsOf[i] {
			if bandsOf[i][word] == band && digitsOf[i][word] == digit {
				offsets = append(offsets, i*vectorSize+4*word)
			}
		}
	}
	return offsets
}

func settle() {
	build.TEXT("settle", build.NOSPLIT, "func(to, from *byte, band, digit, cell, row uint32) bool")
	b := fetchBoard(pointer("from"))

	build.Comment("The digit loses the rest of the row, and the others lose the cell.")
	band, digit, cell, row := everyWord("band"), everyWord("digit"), everyWord("cell"), everyWord("row")
	for i := range b {
		lost := xor(cell, and(row, equal(digit, constant(digitsOf[i]))))
		b.remove(i, and(lost, equal(band, constant(bandsOf[i]))))
	}

	build.Label("round")
	atStart := build.AllocLocal(vectorSize) // the registers are all needed
	build.VMOVDQU(b.checksum(), atStart)
	b.matchRowsToBoxes()
	b.matchBandsToColumns()
	matched := b.checksum()
	filled, open := b.placeSingles()
	// A digit that fails in one band has by now lost all three.
	homeless := equal(minimum(b[0], b[nines]), each(0))
	jumpUnlessAll(without(equal(filled, each(allCells)), homeless), "contradiction")
	jumpUnlessAll(equal(b.checksum(), matched), "round")

	build.Comment("With no new single, guessing is quicker than another round. But a solution must stand a whole one.")
	build.VPTEST(open, open)
	build.JNZ(operand.LabelRef("settled"))
	jumpUnlessAll(equal(matched, atStart), "round")

	build.Label("settled")
	to := pointer("to")
	b.store(to)
	build.VMOVDQU(lowHalf(open), to.Offset(openOffset))
	build.VMOVDQU(lowHalf(without(open, b.count(3)[2])), to.Offset(pairsOffset))
	leaveWith(1)

	build.Label("contradiction")
	leaveWith(0)
}

func unload() {
	build.TEXT("unload", build.NOSPLIT, "func(solution, from *byte)")
	solution, from := pointer("solution"), pointer("from")

	// Each byte looks at its cell's bit.
	bitOf := func(i int) int {
		cell := i%16 + i/16*secondHalf
		return cell + cell/9
	}
	bytes := fetch(byteConstant(func(i int) int { return bitOf(i) / 8 }))
	bits := fetch(byteConstant(func(i int) int { return 1 << (bitOf(i) % 8) }))
	for band := range 3 {
		build.Commentf("Band %d.", band)
		digits := fetch(each(0))
		for digit := range uint32(9) {
			cells := broadcast(from.Offset(wordOffsets(uint32(band), digit)[0]))
			holds := equalBytes(and(pickBytes(cells, bytes), bits), bits)
			digits = or(digits, and(holds, eachByte(int(digit)+1)))
		}
		build.VMOVDQU(lowHalf(digits), solution.Offset(27*band))
		build.VEXTRACTI128(operand.U8(1), digits, solution.Offset(27*band+secondHalf))
	}
	leave()
}
