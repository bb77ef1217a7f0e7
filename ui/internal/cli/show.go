package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"
)

func showCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show FILE",
		Short:   "Print a file's board, boards or scenario summary",
		Example: "  gridwork show game.txt\n  gridwork show --json chuhan.dat",
		Args:    cobra.ExactArgs(1),
	}
	asJSON := cmd.Flags().Bool("json", false, "print everything in the file as JSON")
	encoding := encodingFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		opened, err := openAndWarn(cmd, args[0], *encoding)
		if err != nil {
			return err
		}
		part := parts()[opened.Document.Kind()]
		if *asJSON {
			return part.printJSON(cmd.OutOrStdout(), opened.Document)
		}
		return part.print(cmd.OutOrStdout(), opened.Document)
	}
	return cmd
}

// writeJSON writes a value on one line, with no character in it that could command a terminal.
func writeJSON[T any](w io.Writer, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	var line strings.Builder
	for _, r := range string(data) {
		if unicode.IsControl(r) || r > unicode.MaxLatin1 && unicode.Is(unicode.Bidi_Control, r) {
			fmt.Fprintf(&line, `\u%04x`, r) // encoding/json escapes only those below a space
		} else {
			line.WriteRune(r)
		}
	}
	_, err = fmt.Fprintln(w, line.String())
	return err
}
