package bot

import (
	"context"
	"math"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
)

func TestTheMostUrgentGameGoesFirstAndNoneWaitsForAHungEngine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &pool{size: 1, spares: 1, newMover: func() mover { return new(builtIn) }}
		_, endHang, err := p.borrow(t.Context(), time.Time{}, forever)
		require.NoError(t, err)
		served := make(chan string, 4)
		for name, deadline := range map[string]time.Time{
			"untimed": {}, "day": time.Now().Add(day), "hour": time.Now().Add(time.Hour), "blitz": time.Now().Add(4 * time.Second),
		} {
			go func() {
				spareAfter := forever
				if !deadline.IsZero() {
					spareAfter = time.Until(deadline) / 4
				}
				_, giveBack, _ := p.borrow(t.Context(), deadline, spareAfter)
				served <- name
				giveBack()
			}()
		}
		start := time.Now()
		assert.Equal(t, "blitz", <-served)
		assert.Equal(t, time.Second, time.Since(start))
		synctest.Wait()
		assert.Empty(t, served)
		endHang()
		assert.Equal(t, []string{"hour", "day", "untimed"}, []string{<-served, <-served, <-served})
	})
}

func TestScore(t *testing.T) {
	assert.Equal(t, "8/10 (+7 =2 -1), 80%, 95% interval 49% to 94%", (&score{7, 2, 1}).String())
	assert.Equal(t, "at least +166, by the 95% interval", (&score{wins: 10}).elo())

	// Summed over every result of 20 games, the interval holds the true share about 95 times in 100, and more with draws.
	for _, odds := range [][3]float64{{.5, 0, .5}, {.8, 0, .2}, {.3, .4, .3}, {.85, .1, .05}} {
		covered, truth := 0.0, odds[0]+odds[1]/2
		for wins := range 21 {
			for draws := range 21 - wins {
				chance := math.Gamma(21)
				for i, count := range []int{wins, draws, 20 - wins - draws} {
					chance *= math.Pow(odds[i], float64(count)) / math.Gamma(float64(count+1))
				}
				if low, high := (&score{wins, draws, 20 - wins - draws}).interval(); low <= truth && truth <= high {
					covered += chance
				}
			}
		}
		assert.Greater(t, covered, 0.95, odds)
	}
}

func TestTiming(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"1d12h": 36 * time.Hour, "3 Days": 3 * day, "1 min, 30 secs": 90 * time.Second, "250ms": 250 * time.Millisecond, "1.5h": 90 * time.Minute,
		"off": 0, "30": 0, "-1s": 0, "2 months": 0, "99999999d": 0,
	} {
		assert.Equal(t, want, parseDuration(text), text)
	}
	bank := &client.Game{TimeBank: &client.TimeBank{Initial: "10m", Increment: "5s"}}
	assert.Equal(t, 20*time.Second, timePerMove(bank))
	assert.Equal(t, 5*time.Minute, noShowAfter(bank))
	assert.Equal(t, day, noShowAfter(&client.Game{TurnTime: "off"}))
	assert.Equal(t, 11*time.Second, fairShare(bank, time.Minute))
	assert.Equal(t, 2*time.Second, fairShare(bank, 2*time.Second))
	assert.Equal(t, 3*time.Second, answerLimit(10*time.Second, 4*time.Second))
	assert.Equal(t, 10*time.Second, answerLimit(10*time.Second, forever))
	assert.Equal(t, 5*time.Minute, backoff(firstBackoff, 1000))
}

func TestHungGamesLeaveAMoverForAMoreUrgentOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := &pool{size: 1, spares: 1, newMover: func() mover { return new(builtIn) }}
		granted := func(left time.Duration) bool {
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			_, _, err := p.borrow(ctx, time.Now().Add(left), 0)
			return err == nil
		}
		assert.Equal(t, []bool{true, true, false}, []bool{granted(time.Hour), granted(time.Hour), granted(time.Hour)})
		assert.Equal(t, []bool{true, false}, []bool{granted(time.Minute), granted(time.Second)})
	})
}
