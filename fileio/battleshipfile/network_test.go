package battleshipfile_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"gridwork/core/battleship"
	"gridwork/fileio/battleshipfile"
)

func networkGame(tb testing.TB) string {
	tb.Helper()
	for _, text := range contents(tb, "testdata/network-1.txt") {
		return text
	}
	return ""
}

func TestANetworkGameOfVersionOne(t *testing.T) {
	text := networkGame(t)
	m := decode(t, text).Match
	link := &battleship.Link{Hosting: true, Address: "127.0.0.1:54321", Key: "KEY", Salt: "SALT", Commitment: "5c1f", Seals: []string{"9e0a"}}
	if diff := cmp.Diff(link, m.Link) + cmp.Diff(text, encode(t, m)); diff != "" {
		t.Error(diff)
	}
	if target := m.Game().Target(battleship.First); len(target.Ships()) != 1 || target.Afloat() != 1 || m.AwaitsAnswer() {
		t.Errorf("the other side has the wrecks %v, and %d afloat", target.Ships(), target.Afloat())
	}
}

func TestADamagedNetworkGameIsRefusedAtItsLine(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"battleship 1", "battleship 2"}: `1:1: error: "gridwork-network-battleship": expected version 1, found "2"`,
		{"size 6", "size 60"}:            `11:1: error: "ships": this does not fit the lines above`,
		{"E5-F5", "B1-C1"}:               `11:1: error: "ships": this does not fit`,
		{"B2=hit", "B2=miss"}:            `13:1: error: "fired": this does not fit`,
		{"B2=hit", "B2"}:                 `13:1: error: "fired": expected a shot and its answer`,
		{"2:A1 9e0a", "2:A1"}:            `14:1: error: "taken": this does not fit`,
		{"1:F1", "1:B2"}:                 `15:1: error: "aimed": this does not fit`,
		{"salt SALT\n", ""}:              `needs its address, key, salt and ships`,
	} {
		_, err := battleshipfile.Decode(strings.NewReader(strings.Replace(networkGame(t), change[0], change[1], 1)))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", change, err, want)
		}
	}
}
