package text

import (
	"gridwork/core/campaign"
	"gridwork/ui/internal/i18n/tr"
)

// Level names a level of the computer.
func Level(level campaign.Player) string {
	switch level {
	case campaign.Novice:
		return tr.T("Novice")
	case campaign.Veteran:
		return tr.T("Veteran")
	default:
		return tr.T("Strategist")
	}
}
