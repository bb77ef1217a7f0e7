// Command typecheck checks the module's code and tests for other systems, with cgo on but with no C
// compiler or SDK. Whatever comes from C goes unchecked.
//
// Usage: go run ./scripts/typecheck GOOS/GOARCH...
package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	status := 0
	for _, target := range os.Args[1:] {
		if err := check(".", target); err != nil {
			fmt.Fprintf(os.Stderr, "For %s:\n%v\n", target, err)
			status = 1
		}
	}
	os.Exit(status)
}

// listed is a package as "go list" describes it.
type listed struct {
	ImportPath, Dir   string
	GoFiles, CgoFiles []string
	ImportMap         map[string]string
	DepOnly           bool
	Error             *struct{ Err string }
}

// list returns the packages of the module in dir, each after those that it imports.
func list(dir, goos, goarch string) ([]listed, error) {
	command := exec.Command("go", "list", "-e", "-deps", "-test", "-json=ImportPath,Dir,GoFiles,CgoFiles,ImportMap,DepOnly,Error", "./...")
	command.Dir, command.Stderr = dir, os.Stderr
	command.Env = append(os.Environ(), "CGO_ENABLED=1", "GOOS="+goos, "GOARCH="+goarch)
	out, err := command.Output()
	if err != nil {
		return nil, err
	}
	var packages []listed
	for decoder := json.NewDecoder(bytes.NewReader(out)); decoder.More(); {
		var p listed
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		if !strings.HasSuffix(p.ImportPath, ".test") { // a generated main
			packages = append(packages, p)
		}
	}
	return packages, nil
}

func check(dir, target string) error {
	goos, goarch, _ := strings.Cut(target, "/")
	packages, err := list(dir, goos, goarch)
	if err != nil {
		return err
	}
	c := checker{
		files: token.NewFileSet(), sizes: types.SizesFor("gc", goarch),
		checked: map[string]*types.Package{"unsafe": types.Unsafe},
	}
	for _, p := range packages {
		if c.checked[p.ImportPath] == nil {
			c.check(p)
		}
	}
	if len(c.faults) == 0 {
		return nil
	}
	slices.Sort(c.faults) // a package is checked both with and without its tests
	return errors.New(strings.Join(slices.Compact(c.faults), "\n"))
}

type checker struct {
	files   *token.FileSet
	sizes   types.Sizes
	checked map[string]*types.Package
	faults  []string
}

func (c *checker) check(p listed) {
	if p.Error != nil {
		c.faults = append(c.faults, p.Error.Err)
	}
	report := func(err error) {
		if !p.DepOnly { // without their C, others' packages are full of errors
			c.faults = append(c.faults, err.Error())
		}
	}
	var syntax []*ast.File
	for _, name := range slices.Concat(p.GoFiles, p.CgoFiles) {
		file, err := parser.ParseFile(c.files, filepath.Join(p.Dir, name), nil, parser.SkipObjectResolution)
		if err != nil {
			report(err)
			continue
		}
		syntax = append(syntax, file)
	}
	config := types.Config{
		Importer: importer{c.checked, p.ImportMap}, Sizes: c.sizes, Error: report,
		FakeImportC: true, IgnoreFuncBodies: p.DepOnly,
	}
	path, _, _ := strings.Cut(p.ImportPath, " ")
	c.checked[p.ImportPath], _ = config.Check(path, c.files, syntax, nil) // report has had each error
}

type importer struct {
	checked map[string]*types.Package
	renamed map[string]string
}

func (i importer) Import(path string) (*types.Package, error) {
	if p := i.checked[cmp.Or(i.renamed[path], path)]; p != nil {
		return p, nil
	}
	return nil, errors.New("it is not listed")
}
