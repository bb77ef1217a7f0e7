package fileio

var sudokuFormats []format
