package cli

var sudokuPart part
