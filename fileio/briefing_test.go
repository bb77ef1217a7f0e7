package fileio_test

import (
	"bytes"
	"path/filepath"
	"testing"
	"testing/fstest"

	"gridwork/core/scenario"
	"gridwork/core/scenario/standard"
	"gridwork/fileio"
)

func TestTheAuthorAndBriefingGoEverywhereButTheDataFile(t *testing.T) {
	s := fileio.NewScenario(standard.Blank("War", 2, 2))
	plain, _ := s.Files(nil, "war.dat")
	s.Properties.Author, s.Properties.Briefing = `Åse "&" 劉`, "Hold <b>the</b> ford.\n\n  100%0A 関ヶ原 &#10;"
	check := func(where string, got scenario.Properties) {
		t.Helper()
		if got.Author != s.Properties.Author || got.Briefing != s.Properties.Briefing {
			t.Errorf("%s: got %q and %q", where, got.Author, got.Briefing)
		}
	}
	if files, _ := s.Files(nil, "war.dat"); !bytes.Equal(files[0].Data, plain[0].Data) {
		t.Error("the data file has changed")
	}
	for _, name := range []string{"war.dat", "war.html", "war.tmx"} {
		path := filepath.Join(t.TempDir(), name)
		if err := fileio.Save(path, s); err != nil {
			t.Fatal(err)
		}
		check(name, openScenario(t, path).Properties)
	}

	files, _ := fileio.Snapshot(s)
	stored := fstest.MapFS{}
	for _, file := range files {
		stored[file.Name] = &fstest.MapFile{Data: file.Data}
	}
	recovered, err := fileio.ReadSnapshot(stored, fileio.KindScenario)
	if err != nil {
		t.Fatal(err)
	}
	check("autosave", recovered.(fileio.Scenario).Properties)

	war, _ := readCampaign(firstCampaign(t))
	war.Properties = s.Properties
	war, _ = readCampaign(campaignBytes(t, war))
	check("campaign", war.Properties)
}
