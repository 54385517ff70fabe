package rating

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

var monday = time.Date(2027, 1, 4, 10, 0, 0, 0, time.UTC)

func TestGlickmansWorkedExample(t *testing.T) {
	after := Rating{1500, 200, 0.06}.After(
		Game{Rating{Value: 1400, Deviation: 30}, 1}, Game{Rating{Value: 1550, Deviation: 100}, 0}, Game{Rating{Value: 1700, Deviation: 300}, 0})
	assert.InDelta(t, 1464.06, after.Value, 0.02)
	assert.InDelta(t, 151.52, after.Deviation, 0.02)
	assert.InDelta(t, 0.05999, after.Volatility, 0.00001)
}

func TestIdleTimeWidensOnlyTheDeviation(t *testing.T) {
	r := Rating{1700, 60, 0.06}
	assert.Equal(t, r, r.Idle(-time.Hour))
	assert.InDelta(t, math.Hypot(60, 0.06*scale), r.After().Deviation, 1e-9)
	assert.InDelta(t, r.Idle(2*idlePeriod).Deviation, r.After().After().Deviation, 1e-9)
	assert.Equal(t, Rating{1700, 350, 0.06}, r.Idle(2000*idlePeriod))
	assert.False(t, r.Idle(r.EstablishedFor()-time.Second).Provisional())
	assert.True(t, r.Idle(r.EstablishedFor()+time.Second).Provisional())
	assert.Zero(t, Initial().EstablishedFor())
}

func TestAnUpsetOfAnySizeMovesARatingTheRightWay(t *testing.T) {
	for _, gap := range []float64{0, 400, 2000, 8000} {
		for _, deviation := range []float64{30, 350} {
			weak, strong := Rating{1000, deviation, 0.06}, Rating{1000 + gap, deviation, 0.06}
			assert.Greater(t, weak.Against(strong, Win).Value, weak.Value)
			assert.Less(t, strong.Against(weak, Loss).Value, strong.Value)
			assert.InDelta(t, 0.06, strong.Against(weak, Loss).Volatility, 0.001)
			assert.LessOrEqual(t, strong.Against(weak, Win).Deviation, 350.0)
		}
	}
}

func TestCorrectingTheLastGameIsExact(t *testing.T) {
	start, opponent := Record{Rating{1600, 120, 0.06}, 9, monday}, Rating{1450, 80, 0.06}
	for _, was := range []Outcome{Win, Draw, Loss, Void} {
		for _, is := range []Outcome{Win, Draw, Loss, Void} {
			got, want := start.Count(opponent, was, monday).Correct(start.Rating, opponent, was, is), start.Count(opponent, is, monday)
			assert.InDeltaSlice(t, []float64{want.Value, want.Deviation, want.Volatility}, []float64{got.Value, got.Deviation, got.Volatility}, 1e-9)
			assert.Equal(t, want.Games, got.Games)
		}
	}
}
