package fileio_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gridwork/core/scenario"
	"gridwork/fileio"
	"gridwork/fileio/internal/picture"
	"gridwork/fileio/internal/scenariotest"
	"gridwork/fileio/source"
)

// scenarioFolder holds the sample page, data file and sheet, with the data file under dataName.
func scenarioFolder(t *testing.T, dataName string) fileio.Folder {
	t.Helper()
	files := fstest.MapFS{}
	for from, to := range map[string]string{"chuhan.dat": dataName, "chuhan-page.html": "page.html", "template.gif": "template.gif"} {
		data := readIn(t, "testdata/scenario", from)
		files[to] = &fstest.MapFile{Data: bytes.ReplaceAll(data, []byte("CHUHAN.DAT"), []byte(strings.ToUpper(dataName)))}
	}
	dir := t.TempDir()
	if err := os.CopyFS(dir, files); err != nil {
		t.Fatal(err)
	}
	return fileio.Folder(dir)
}

func readIn(t *testing.T, dir fileio.Folder, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(dir.Path(name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func openScenario(t *testing.T, path string) fileio.Scenario {
	t.Helper()
	opened, err := fileio.ReadFile(path, source.Detect)
	if err != nil || len(opened.Findings) > 0 {
		t.Fatal(err, opened.Findings)
	}
	return opened.Document.(fileio.Scenario)
}

func saveScenario(t *testing.T, s fileio.Scenario, dir fileio.Folder, name string, wantWritten ...string) {
	t.Helper()
	files, err := s.Files(dir, name)
	var written []string
	for _, file := range files {
		written = append(written, file.Name)
	}
	if err = errors.Join(err, dir.Write(files...)); err != nil || !slices.Equal(written, wantWritten) {
		t.Fatalf("wrote %v, want %v: %v", written, wantWritten, err)
	}
}

func TestAnUnchangedScenarioSavesByteForByte(t *testing.T) {
	dir := scenarioFolder(t, "chuhan.dat")
	before, s := readIn(t, dir, "chuhan.dat"), openScenario(t, dir.Path("chuhan.dat"))
	if p := s.Properties; p.Encoding != scenario.ShiftJIS || p.Font != scenario.Monospaced || p.Sheet == nil || p.Tiles() != 10 {
		t.Fatalf("the page beside the data file was not used: %+v", p)
	}
	saveScenario(t, s, dir, "chuhan.dat", "chuhan.dat")
	if !bytes.Equal(before, readIn(t, dir, "chuhan.dat")) {
		t.Error("the file changed")
	}
}

func TestSaveUpdatesThePageAndKeepsItsHTML(t *testing.T) {
	dir := scenarioFolder(t, "data/chuhan.dat")
	want := bytes.Replace(readIn(t, dir, "page.html"), []byte("width=620"), []byte(`width="800"`), 1)
	s := openScenario(t, dir.Path("page.html"))
	s.Properties.AppletWidth = 800
	saveScenario(t, s, fileio.Folder(dir.Path("data")), "chuhan.dat", "chuhan.dat", "../page.html")
	if got := readIn(t, dir, "page.html"); !bytes.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestSaveAsReplacesNoOtherScenariosFiles(t *testing.T) {
	dir := scenarioFolder(t, "chuhan.dat")
	s := openScenario(t, dir.Path("page.html"))
	data, _ := picture.PNG(image.NewRGBA(image.Rect(0, 0, 80, 240)))
	s.Properties.Sheet, _ = fileio.ReadSheet(bytes.NewReader(data), "template.gif")
	saveScenario(t, s, dir, "page.dat", "page.dat", "page-2.html", "template-2.gif")
	if p := openScenario(t, dir.Path("page.dat")).Properties; p.Tiles() != 12 {
		t.Errorf("got %d tiles", p.Tiles())
	}
	s.Properties.Sheet = nil
	saveScenario(t, s, dir, "page.dat", "page.dat", "page-2.html")
	if p := openScenario(t, dir.Path("page.dat")).Properties; p != s.Properties {
		t.Errorf("got %+v", p)
	}
}

func TestANewScenarioGetsAPageOnlyIfItNeedsOne(t *testing.T) {
	dir := fileio.Folder(t.TempDir())
	s := fileio.NewScenario(openScenario(t, "testdata/scenario/chuhan-euc.dat").Scenario)
	saveScenario(t, s, dir, "楚 & 漢.dat", "楚 & 漢.dat")
	s.Properties.FontSize = 14
	saveScenario(t, s, dir, "楚 & 漢.dat", "楚 & 漢.dat", "楚 & 漢.html")
	if p := openScenario(t, dir.Path("楚 & 漢.html")).Properties; p != s.Properties {
		t.Errorf("got %+v", p)
	}
}

func TestAnExportedSheetIsAGIFWithItsColoursAndHoles(t *testing.T) {
	dir, s := fileio.Folder(t.TempDir()), openScenario(t, "testdata/scenario/chuhan-euc.dat")
	teal := color.RGBA{G: 130, B: 121, A: 255}
	s.StandardSheet = func(size int) *image.RGBA {
		sheet := image.NewRGBA(image.Rect(0, 0, 10*size, size))
		sheet.Set(1, 0, teal)
		return sheet
	}
	saveScenario(t, s, dir, "out.html", "out.html", "out.dat", "out.gif")
	sheet := openScenario(t, dir.Path("out.html")).Properties.Sheet
	if _, _, _, alpha := sheet.Picture.At(0, 0).RGBA(); alpha != 0 || sheet.Picture.At(1, 0) != teal || !picture.IsGIF(sheet.Data) {
		t.Errorf("got %v and %v", sheet.Picture.At(0, 0), sheet.Picture.At(1, 0))
	}
}

func TestASheetIsRefusedByItsHeader(t *testing.T) {
	header := readIn(t, "testdata/scenario", "template.gif")
	binary.LittleEndian.PutUint16(header[6:], 8001)
	binary.LittleEndian.PutUint16(header[8:], 8000)
	if _, err := fileio.ReadSheet(bytes.NewReader(header), "a.gif"); err == nil || !strings.Contains(err.Error(), "limit of 64 million") {
		t.Errorf("got %v", err)
	}
}

func TestASnapshotKeepsWhatASaveWouldRefuse(t *testing.T) {
	dir := scenarioFolder(t, "chuhan.dat")
	s := openScenario(t, dir.Path("page.html"))
	s.Scenario.Title, s.Properties.FontSize = "樊噲", 13
	if _, err := s.Files(dir, "chuhan.dat"); err == nil {
		t.Fatal("Shift_JIS took the title")
	}
	files, err := fileio.Snapshot(s)
	if err != nil {
		t.Fatal(err)
	}
	stored := fstest.MapFS{}
	for _, file := range files {
		stored[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	document, err := fileio.ReadSnapshot(stored, fileio.KindScenario)
	if err != nil {
		t.Fatal(err)
	}
	restored := document.(fileio.Scenario)
	if diff := scenariotest.Diff(s.Scenario, restored.Scenario); diff != "" || restored.Properties.Encoding != scenario.ShiftJIS {
		t.Fatal(diff, restored.Properties)
	}
	saved := func(s fileio.Scenario) map[string]string {
		files, _ := s.WithEncoding(source.UTF8).Files(fileio.NoFolder, "a.dat")
		byName := map[string]string{}
		for _, file := range files {
			byName[file.Name] = string(file.Data)
		}
		return byName
	}
	if got := saved(restored); len(got) != 3 || !maps.Equal(got, saved(s)) {
		t.Errorf("the restored document saves as %v", slices.Collect(maps.Keys(got)))
	}
}
