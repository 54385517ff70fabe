package bot

import (
	"fmt"
	"math"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

// z95 is how many standard deviations hold 95% of a normal distribution.
const z95 = 1.959964

// score counts results for the bot.
type score struct{ wins, draws, losses int }

func (s *score) add(game *client.Game) {
	switch game.Result.Winner {
	case "":
		s.draws++
	case game.YourSide:
		s.wins++
	default:
		s.losses++
	}
}

func (s *score) games() int      { return s.wins + s.draws + s.losses }
func (s *score) points() float64 { return float64(s.wins) + float64(s.draws)/2 }
func (s *score) share() float64  { return s.points() / float64(s.games()) }

// interval is Wilson's, at 95%, for the share of the points. Unlike the usual one it has a width after a clean sweep.
// Draws and unequal sides only lower the true variance, so it errs on the wide side.
func (s *score) interval() (low, high float64) {
	n, p := float64(s.games()), s.share()
	bound := func(p float64) float64 {
		if p == 0 {
			return 0
		}
		return (p + z95*z95/(2*n) - z95*math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))) / (1 + z95*z95/n)
	}
	return bound(p), 1 - bound(1-p)
}

func (s *score) String() string {
	low, high := s.interval()
	return fmt.Sprintf("%g/%d (+%d =%d -%d), %.0f%%, 95%% interval %.0f%% to %.0f%%",
		s.points(), s.games(), s.wins, s.draws, s.losses, 100*s.share(), 100*low, 100*high)
}

// elo words the score as a difference in rating.
func (s *score) elo() string {
	difference := func(share float64) float64 { return 400 * math.Log10(share/(1-share)) }
	low, high := s.interval()
	switch s.share() {
	case 1:
		return fmt.Sprintf("at least %+.0f, by the 95%% interval", difference(low))
	case 0:
		return fmt.Sprintf("at most %+.0f, by the 95%% interval", difference(high))
	}
	return fmt.Sprintf("%+.0f, 95%% interval %+.0f to %+.0f", difference(s.share()), difference(low), difference(high))
}
