// Export writes the pictures that are kept as PNG: the icon, and the tile sheet for the manual.
// Run it with "go generate ./ui/internal/art".
package main

import (
	"bytes"
	"image"
	"image/png"
	"log"

	"gridwork/fileio"
	"gridwork/ui/internal/art"
)

func main() {
	const root = "../../../"
	for path, picture := range map[string]image.Image{"Icon.png": art.Icon(512), "docs/images/tiles.png": art.Sheet(art.Tiles, 80)} {
		var encoded bytes.Buffer
		if err := png.Encode(&encoded, picture); err != nil {
			log.Fatal(err)
		}
		if err := fileio.WriteFile(root+path, encoded.Bytes()); err != nil {
			log.Fatal(err)
		}
	}
}
