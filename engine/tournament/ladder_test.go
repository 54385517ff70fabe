package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine/tournament"
)

func TestAChallengerNeedsMorePointsThanTheDefender(t *testing.T) {
	const won, lost, drawn, void, pending = tournament.FirstWins, tournament.SecondWins, tournament.Drawn, tournament.Void, tournament.Pending
	type results = [2]tournament.Result
	for _, c := range []struct {
		before, after results
		want          string
	}{
		{results{pending, pending}, results{won, pending}, ""},
		{results{won, pending}, results{won, drawn}, "challenger"},
		{results{won, pending}, results{won, void}, "challenger"},
		{results{won, pending}, results{won, lost}, ""},
		{results{void, pending}, results{void, void}, ""},
		{results{lost, pending}, results{lost, lost}, ""},
		{results{won, won}, results{won, drawn}, ""},
		{results{won, won}, results{won, lost}, "defender"},
		{results{won, lost}, results{won, void}, "challenger"},
	} {
		players := [2]string{"challenger", "defender"}
		winner, _ := tournament.Claimant(tournament.Match{Players: players, Results: c.before}, tournament.Match{Players: players, Results: c.after})
		assert.Equal(t, c.want, winner, "%q to %q", c.before, c.after)
	}
}
