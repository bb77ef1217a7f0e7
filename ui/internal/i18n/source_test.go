package i18n

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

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

// trCall returns the name of the function of package tr that a node calls, and its arguments.
func trCall(node ast.Node) (string, []ast.Expr) {
	if call, ok := node.(*ast.CallExpr); ok {
		if function, ok := call.Fun.(*ast.SelectorExpr); ok && fmt.Sprint(function.X) == "tr" {
			return function.Sel.Name, call.Args
		}
	}
	return "", nil
}

// usage is where the code passes a text to tr.
type usage struct {
	place  string
	plural bool
}

func usedTexts(t *testing.T) map[string]usage {
	t.Helper()
	texts := map[string]usage{}
	for _, key := range fyneKeys {
		texts[key] = usage{place: "Fyne"}
	}
	for node, place := range sourceNodes(t, "../..") {
		var key ast.Expr
		function, args := trCall(node)
		switch function {
		case "T", "F", "Sense":
			key = args[0]
		case "N":
			key = args[2]
		default:
			continue
		}
		if text, ok := literal(key); ok {
			texts[text] = usage{place.String(), function == "N" || texts[text].plural}
		} else {
			t.Errorf("%s: tr needs a literal, or no catalog can have it", place)
		}
	}
	return texts
}
