package sudokufile

import (
	"net/url"
	"regexp"
	"strings"

	"gridwork/core/sudoku"
	"gridwork/fileio/source"
)

// linkPattern matches a link that seems to hold a puzzle. Any other is only a remark.
var linkPattern = regexp.MustCompile(`(?i)((?:https?://)[^\s"<>\[\]]*(?:[\d.]{41}|[?&]bd=|solo\.html#|` + packers + `)[^\s"<>\[\]]*)`)

// packers are the sites that pack a puzzle with lz-string.
const packers = `f-puzzles\.com/\?|sudokupad\.app/\S|crackingthecryptic\.com/\S|cracking-the-cryptic\.web\.app/\S`

var (
	packedLink  = regexp.MustCompile(`(?i)` + packers)
	cellsInLink = regexp.MustCompile(`[\d.]{41,}`)
	wikiBoard   = regexp.MustCompile(`[?&]bd=([^&#)]*)`)
	otherRules  = regexp.MustCompile(`(?i)/[^/?]*(jigsaw|windoku|colou?r|kenken|kendoku|str8ts)`)
)

// readLink never fetches anything.
func readLink(link field) (sudoku.Board, error) {
	if plain, err := url.PathUnescape(link.text); err == nil {
		link.text = plain
	}
	if _, id := link.cut("solo.html#"); id.text != "" {
		return readSoloID(id)
	}
	page, _, _ := strings.Cut(strings.ToLower(link.text), "?")
	if rules := otherRules.FindStringSubmatch(page); rules != nil {
		return sudoku.Board{}, source.Errorf(link.at, "the link is to a %s puzzle, which is not read from links", source.Quote(rules[1]))
	}
	layout := sudoku.Layout{}.WithDiagonals(strings.Contains(page, "sudokux"))
	if board := wikiBoard.FindStringSubmatchIndex(link.text); board != nil && (strings.Contains(page, "killer") || strings.Contains(link.text[board[2]:board[3]], ",")) {
		return readWikiKiller(field{link.text[board[2]:board[3]], link.from(board[2]).at}, layout)
	}
	for _, run := range cellsInLink.FindAllString(link.text, -1) {
		if len(run) == cellsInPuzzle+1 {
			run = strings.TrimSuffix(run, ".") // of a sentence, or before an extension
		}
		if clues, ok := parseCells(run); ok {
			return sudoku.Puzzle{Clues: clues, Layout: layout}.Board(), nil
		}
	}
	if packedLink.MatchString(link.text) {
		return sudoku.Board{}, source.Errorf(link.at, "links of SudokuPad and f-puzzles are not read; type the puzzle in instead")
	}
	return sudoku.Board{}, source.Errorf(link.at, "the link has no puzzle of 81 digits in it")
}

// Link returns the address of a page that plays the puzzle: SudokuWiki's, or for a variant Solo's.
func Link(puzzle sudoku.Puzzle) string {
	if puzzle.IsClassic() {
		return "https://www.sudokuwiki.org/sudoku.htm?bd=" + strings.ReplaceAll(puzzle.Clues.String(), ".", "0")
	}
	return "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#" + SoloID(puzzle)
}
