package console

import (
	"context"
	"io"
	"strings"

	"gridwork/fileio"
	"gridwork/fileio/source"
	"gridwork/ui/internal/campaign/match"
)

// ScriptCampaign is [PlayCampaign] for a program. It prints nothing itself, but calls report at the start
// and after each line, with why the line was refused, if it was.
func ScriptCampaign(ctx context.Context, t Terminal, document fileio.Campaign, report func(match.Match, match.Viewer, error) error) error {
	t.Out = io.Discard
	g := newCampaignGame(ctx, newScreen(t), document)
	if err := g.letOthersMove(); err != nil {
		return err
	}
	rules, lines := g.rules(), source.ScanLines(t.In, source.UTF8)
	var refusal error
	for {
		if err := report(g.match, g.viewer, refusal); err != nil {
			return err
		}
		if !lines.Scan() {
			return lines.Err()
		}
		line := strings.TrimSpace(lines.Text())
		if isQuit(line) {
			return nil
		}
		refusal = g.obey(rules, line)
	}
}
