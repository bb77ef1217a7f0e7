package cli

var battleshipPart part
