package fileio

import (
	"encoding/json"
	"errors"
	"io/fs"
	"slices"

	"gridwork/core/scenario"
	"gridwork/fileio/internal/applet"
	"gridwork/fileio/internal/picture"
	"gridwork/fileio/source"
	"gridwork/fileio/wcp"
)

const (
	snapshotData     = "scenario.dat" // always in UTF-8
	snapshotSettings = "scenario.json"
	snapshotSheet    = "sheet"
)

// scenarioSettings is stored, so any change but an optional member needs a new version of the autosave's manifest.
type scenarioSettings struct {
	Style        source.Style
	SheetName    *string // nil for the standard sheet
	TileSize     int
	Font         string
	FontSize     int
	AppletWidth  int
	AppletHeight int
	Author       string `json:",omitempty"`
	Briefing     string `json:",omitempty"`
	DataName     string
	Page         *pageSettings
}

type pageSettings struct {
	Name  string
	HTML  string
	Data  string // tells the applet from others in the page
	Style source.Style
}

func (s Scenario) snapshot() ([]source.File, error) {
	p := s.Properties
	settings := scenarioSettings{
		Style: s.style(), TileSize: p.TileSize, Font: p.Font.String(), FontSize: p.FontSize,
		AppletWidth: p.AppletWidth, AppletHeight: p.AppletHeight, Author: p.Author, Briefing: p.Briefing,
	}
	var files []source.File
	if p.Sheet != nil {
		settings.SheetName = &p.Sheet.Name
		files = append(files, source.File{Name: snapshotSheet, Data: p.Sheet.Data})
	}
	if s.data != nil {
		settings.DataName = s.data.name
	}
	if page := s.page; page != nil {
		settings.Page = &pageSettings{page.name, page.applet.Page(), page.applet.Get(applet.Data), page.style}
	}
	data, dataErr := wcp.Encode(s.Scenario, source.Style{})
	encoded, settingsErr := json.Marshal(settings)
	files = append(files, source.File{Name: snapshotData, Data: data}, source.File{Name: snapshotSettings, Data: encoded})
	return files, errors.Join(dataErr, settingsErr)
}

func readScenarioSnapshot(files fs.FS) (Document, error) {
	data, dataErr := source.ReadCompanion(files, snapshotData)
	encoded, settingsErr := source.ReadCompanion(files, snapshotSettings)
	if err := errors.Join(dataErr, settingsErr); err != nil {
		return nil, err
	}
	var settings scenarioSettings
	if err := json.Unmarshal(encoded, &settings); err != nil {
		return nil, err
	}
	s, _, err := wcp.Decode(source.Text{Content: string(data)})
	if err != nil {
		return nil, asFinding(err, snapshotData)
	}
	document := settings.apply(NewScenario(s))
	if !document.Properties.Valid() {
		return nil, source.Finding{File: snapshotSettings, Message: "a size is out of range"}
	}
	if settings.SheetName != nil {
		if data, err = source.ReadCompanion(files, snapshotSheet); err == nil {
			document.Properties.Sheet, err = picture.Sheet(source.File{Name: *settings.SheetName, Data: data})
		}
	}
	return document, err
}

func (settings scenarioSettings) apply(s Scenario) Scenario {
	font, _ := scenario.FontNamed(settings.Font)
	s.Properties = scenario.Properties{
		TileSize: settings.TileSize, Font: font, FontSize: settings.FontSize,
		AppletWidth: settings.AppletWidth, AppletHeight: settings.AppletHeight, Author: settings.Author, Briefing: settings.Briefing,
	}
	s.LineEnd = settings.Style.LineEnd
	if settings.DataName != "" {
		s.data = &dataFile{name: settings.DataName}
	}
	if p := settings.Page; p != nil {
		applets := applet.Find(p.HTML)
		if i := slices.IndexFunc(applets, func(a applet.Applet) bool { return a.Get(applet.Data) == p.Data }); i >= 0 {
			s.page = &page{name: p.Name, applet: applets[i], style: p.Style}
		}
	}
	return s.WithEncoding(settings.Style.Encoding)
}
