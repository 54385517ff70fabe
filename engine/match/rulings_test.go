package match_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

func TestARulingReplacesAnyResult(t *testing.T) {
	f := joined(t, turnTime(day))
	f.play("c3", "a1-a2")
	f.emits(match.Rule{Result: match.Void, Note: "one"}, match.GameCancelled, match.GameRuled)
	assert.Equal(t, []any{match.Cancelled, 2, time.Time{}}, []any{f.Status, f.Ply, f.DueAt()})

	f.wait(time.Hour)
	f.emits(match.Rule{Result: match.TigersWin, Note: "two"}, match.GameFinished, match.GameRuled)
	assert.Equal(t, engine.Outcome{Reason: referee.Ruling, Winner: engine.Tigers}, f.Result)
	assert.Equal(t, []any{"", epoch}, []any{f.CancelReason, f.FinishedAt})
	f.emits(match.Rule{Result: match.TigersWin, Note: "two"})

	f.do(match.Rule{Result: match.Drawn, Note: "two"})
	assert.Equal(t, draw(referee.Ruling), f.Result)
}

func TestARulingNeedsAGameThatWasPlayed(t *testing.T) {
	ruling := match.Rule{Result: match.GoatsWin, Note: "note"}
	room(t).refuses(ruling, refusal.GameNotStarted)
	f := joined(t)
	f.do(match.Abort{Actor: bob})
	f.refuses(ruling, refusal.GameOver)
}

func TestAForfeitEndsWhatIsUnfinished(t *testing.T) {
	room(t).emits(match.Forfeit{Player: "ann"}, match.GameCancelled)
	joined(t, manualStart).emits(match.Forfeit{Player: "bob"}, match.PlayerLeft)

	f := joined(t)
	f.emits(match.Forfeit{Player: "eve"})
	f.emits(match.Forfeit{Player: "ann"}, match.GameFinished)
	f.emits(match.Forfeit{Player: "bob"})
	assert.Equal(t, engine.Outcome{Reason: referee.Forfeit, Winner: engine.Tigers}, f.Result)
}
