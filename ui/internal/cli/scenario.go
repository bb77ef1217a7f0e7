package cli

var scenarioPart part
