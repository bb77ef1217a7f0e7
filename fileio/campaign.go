package fileio

import (
	"io/fs"
	"path"
	"strings"

	"gridwork/core/campaign"
	"gridwork/core/scenario"
	"gridwork/fileio/internal/campaignfile"
	"gridwork/fileio/internal/phrase"
	"gridwork/fileio/source"
)

// Campaign is a scenario that is being played.
type Campaign struct {
	Game       campaign.Game
	Properties scenario.Properties // of these, a save keeps the sheet, the font, the author and the briefing
	Players    []campaign.Player   // by nation; nil until they are chosen, and then it can't be saved
	Seed       uint64              // of the computer's choices

	// Orders led from the opening to Game, under the rules of their day. Only the log and the replay need them.
	Orders []campaign.Order
}

// Kind returns [KindCampaign].
func (Campaign) Kind() Kind { return KindCampaign }

// Files returns the one file of a campaign. It refuses a scenario's extensions, so that play never replaces what is played.
func (c Campaign) Files(_ fs.FS, name string) ([]source.File, error) {
	switch extension := strings.ToLower(path.Ext(name)); extension {
	case ".dat", ".html", ".htm", ".tmx", ".png", ".gif":
		return nil, phrase.F("a campaign is written as .campaign, not as %s", extension)
	}
	data, err := campaignfile.Encode(campaignfile.Save(c))
	if err != nil {
		return nil, err
	}
	return []source.File{{Name: name, Data: data}}, nil
}

var campaignFormats = []format{{what: "a campaign", recognize: campaignfile.Recognize, read: readCampaign}}

func readCampaign(in input) (Opened, error) {
	save, err := campaignfile.Decode(in.text)
	if err != nil {
		return Opened{}, err
	}
	return Opened{Document: Campaign(save), SaveName: in.name}, nil
}
