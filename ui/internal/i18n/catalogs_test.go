package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"fyne.io/fyne/v2/lang"

	"gridwork/ui/internal/i18n/tr"
)

// fyneKeys are those of Fyne's own dialogs and text fields, which has neither language.
var fyneKeys = []string{
	"Advanced", "Cancel", "Confirm", "Copy", "Create Folder", "Cut", "Enter filename", "Error", "Favourites", "File", "Folder",
	"New Folder", "No", "OK", "Open", "Paste", "Quit", "Redo", "Save", "Select all", "Show Hidden Files", "Undo", "Yes",
	"file.name", "file.parent",
}

// usedTexts returns every text that the code passes to tr, with a place where it does.
func usedTexts(t *testing.T) map[string]string {
	t.Helper()
	texts := map[string]string{}
	for _, key := range fyneKeys {
		texts[key] = "Fyne"
	}
	for node, place := range sourceNodes(t, "../..") {
		for _, argument := range translatedArguments(node) {
			if text, ok := literal(argument); ok {
				texts[text] = place.String()
			} else {
				t.Errorf("%s: tr needs a literal, or no catalog can have it", place)
			}
		}
	}
	return texts
}

// sourceNodes returns the calls and literals of the code under a folder, but not those of its tests.
func sourceNodes(t *testing.T, root string) map[ast.Node]token.Position {
	t.Helper()
	nodes, files := map[ast.Node]token.Position{}, token.NewFileSet()
	err := filepath.WalkDir(root, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(files, path, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			switch node.(type) {
			case *ast.CallExpr, *ast.BasicLit:
				nodes[node] = files.Position(node.Pos())
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return nodes
}

func translatedArguments(node ast.Node) []ast.Expr {
	call, ok := node.(*ast.CallExpr)
	if !ok {
		return nil
	}
	if function, ok := call.Fun.(*ast.SelectorExpr); ok && fmt.Sprint(function.X) == "tr" {
		switch function.Sel.Name {
		case "T", "F", "Sense":
			return call.Args[:1]
		case "N":
			return call.Args[1:3]
		}
	}
	return nil
}

func literal(expression ast.Node) (string, bool) {
	switch e := expression.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(e.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, leftOK := literal(e.X)
		right, rightOK := literal(e.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

func catalog(t *testing.T, folder string, names ...string) map[string]string {
	t.Helper()
	texts, err := readCatalogs(folder, names)
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

func folders() []string { return slices.Compact(slices.Sorted(maps.Values(folderOf))) }

// placeholders says how each argument is printed, whatever the order in the sentence.
func placeholders(format string) map[int]string {
	found := map[int]string{}
	for _, v := range verbsOf(format) {
		if !strings.HasSuffix(found[v.argument], v.style) {
			found[v.argument] += v.style
		}
	}
	return found
}

func TestPlaceholdersMayMoveButNotChange(t *testing.T) {
	english := placeholders("%s has %d, or %.1f%%")
	for translation, want := range map[string]bool{
		"%[2]d %.1[3]f%% %[1]s": true, "%s %d": false, "%d %s %.1f": false, "%s %d %f": false, "%s %d %.1f %s": false,
	} {
		if got := maps.Equal(english, placeholders(translation)); got != want {
			t.Errorf("%q matches: %v, want %v", translation, got, want)
		}
	}
}

func TestEveryCatalogHasExactlyTheTextsInUse(t *testing.T) {
	used := usedTexts(t)
	for _, name := range folders() {
		translated := catalog(t, name, windowCatalogs...)
		for _, english := range slices.Sorted(maps.Keys(used)) {
			switch translation := translated[english]; {
			case translation == "":
				t.Errorf("%s lacks %q, from %s", name, english, used[english])
			case !maps.Equal(placeholders(english), placeholders(translation)):
				t.Errorf("%s: the placeholders of %q are not those of %q", name, translation, english)
			}
		}
		for english := range translated {
			if used[english] == "" {
				t.Errorf("%s has %q, which nothing uses", name, english)
			}
		}
	}
}

func TestNoTextIsInTwoCatalogs(t *testing.T) {
	for _, folder := range folders() {
		home := map[string]string{}
		for _, name := range windowCatalogs {
			for english := range catalog(t, folder, name) {
				if other := home[english]; other != "" {
					t.Errorf("%s: %q is in both %s.json and %s.json", folder, english, other, name)
				}
				home[english] = name
			}
		}
	}
}

func TestWindowsAndFyneFollowTheSystem(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only here does the environment set the language")
	}
	t.Cleanup(func() { tr.Use(func(english string) string { return english }) })
	t.Setenv("LANGUAGE", "")
	for locale, name := range map[string]string{"ja_JP.UTF-8": "ja", "nb_NO.UTF-8": "nb", "nn_NO": "nb", "no_NO": "nb"} {
		t.Setenv("LC_ALL", locale)
		if err := FollowSystem(); err != nil {
			t.Fatal(err)
		}
		if got, want := Cause("the file is empty"), catalog(t, name, causeCatalogs...)["the file is empty"]; got != want {
			t.Errorf("%s: the cause is %q, want %q", locale, got, want)
		}
		for english, want := range catalog(t, name, windowCatalogs...) {
			if ours, fynes := tr.T(english), lang.L(english); ours != want || fynes != want {
				t.Fatalf("%s: %q is %q to us and %q to Fyne, want %q", locale, english, ours, fynes, want)
			}
		}
	}
}
