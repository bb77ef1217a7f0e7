package fileio

var scenarioFormats []format
