package tournament_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine/tournament"
)

func TestAChallengerNeedsMorePointsThanTheDefender(t *testing.T) {
	const won, lost, drawn, void, pending = tournament.FirstWins, tournament.SecondWins, tournament.Drawn, tournament.Void, tournament.Pending
	for results, want := range map[[2]tournament.Result]bool{
		{won, won}: true, {won, drawn}: true, {won, void}: true,
		{won, pending}: false, {won, lost}: false, {drawn, drawn}: false, {void, void}: false, {lost, lost}: false,
	} {
		assert.Equal(t, want, tournament.Match{Results: results}.ChallengerWon(), results)
	}
}
