package fileio

var battleshipFormats []format
