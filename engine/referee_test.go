package engine_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tigergoat/tigergoat/engine"
)

func TestIllegalMovesNameTheirRule(t *testing.T) {
	const (
		lastGoatInHand = "TGGGT/GGGGG/GGXGG/GXXXG/TXGXT g @1 c4"
		oneToWin       = "T/XXGXXX/XXXGXX/XXXXXX/TGXT t @7 c5"
		won            = "X/XXXXXX/XXTGXX/XXXXXX/TGXT g @7 c6"
		tigersInHand   = "T/XXGXXX/XXXXXX/XXXXXX/XXXG t @13 c0"
		manyJumps      = "T/XGGGGX/XXXXXX/XXXXXX/TGXT t @10 c0"
	)
	for _, c := range []struct {
		rs             *engine.RuleSet
		position, move string
		rule           engine.MoveRule
		detail         string
	}{
		{baghChal, baghChalStart, "f1", engine.RuleNoSuchPoint, `there is no point "f1" on this board`},
		{puliMeka, puliMekaStart, "a4", engine.RuleNoSuchPoint, `there is no point "a4" on this board`},
		{baghChal, baghChalStart, "a1", engine.RuleOccupied, "a1 is taken by a tiger"},
		{baghChal, baghChalStart, "b1-b2", engine.RuleMustPlace, "20 goats are still in hand, so none may move yet"},
		{baghChal, lastGoatInHand, "b2-c3", engine.RuleMustPlace, "1 goat is still in hand, so none may move yet"},
		{lateTigers, tigersInHand, "c0xc2", engine.RuleMustPlace, "2 tigers are still in hand, so none may move yet"},
		{baghChal, goatsToStep, "c3", engine.RuleNothingInHand,
			"no goat is in hand, so name the point that one leaves and the point it goes to, as in b2-c3"},
		{baghChal, goatsToStep, "c3-c4", engine.RuleNotYourPiece, "there is no goat on c3"},
		{baghChal, goatsToStep, "a5-b5", engine.RuleNotYourPiece, "a5 holds a tiger, and the goats are to move"},
		{baghChal, goatsToStep, "b2-b3", engine.RuleOccupied, "b3 is taken by a goat"},
		{baghChal, goatsToStep, "c1-c3", engine.RuleGoatJump, "goats never jump: a goat steps to the next point on a line"},
		{baghChal, goatsToStep, "b2-c3-c4", engine.RuleTooLong, "a step ends the move, so the goat cannot go on from c3"},
		{baghChal, tigersToHunt, "b1-c2", engine.RuleNotJoined, "b1 and c2 are not joined by a line"},
		{baghChal, tigersToHunt, "b1-b1", engine.RuleNotJoined, "a piece cannot stay on b1: nobody may pass"},
		{baghChal, tigersToHunt, "b1-e1", engine.RuleNotJoined,
			"e1 is too far from b1: a step goes one point along a line and a jump two"},
		{baghChal, tigersToHunt, "a1xb2", engine.RuleOccupied,
			"b2 is taken by a goat; to capture it, name the point where the tiger lands: a1xc3"},
		{baghChal, tigersToHunt, "a1xa2", engine.RuleOccupied, "a2 is taken by a goat"},
		{baghChal, tigersToHunt, "a1xa3", engine.RuleOccupied, "a3 is taken by a goat"},
		{baghChal, tigersToHunt, "a1xc1", engine.RuleNothingToJump, "a tiger cannot jump over the tiger on b1"},
		{baghChal, tigersToHunt, "b1xd1", engine.RuleNothingToJump, "there is no goat on c1 to jump over"},
		{baghChal, tigersToHunt, "b1xc1", engine.RuleWrongCapture, "that move captures nothing, so it is written b1-c1"},
		{baghChal, tigersToHunt, "mB1C1(B2)", engine.RuleWrongCapture, "that move captures nothing, so it is written b1-c1"},
		{baghChal, tigersToHunt, "mA1C3(A2)", engine.RuleWrongCapture, `a1xc3 captures b2, not "a2"`},
		{puliMeka, chainOnOffer, "c0xc2xe2", engine.RuleTooLong, "these rules allow one jump a turn, so the move ends on c2"},
		{chains, chainOnOffer, "c0xc2-c3", engine.RuleTooLong, "only another jump may follow a jump, and c2 to c3 is a step"},
		{chains, chainOnOffer, "c0xc2xc0", engine.RuleNothingToJump, "there is no goat on c1 to jump over"},
		{chains, chainOnOffer, "c0xc2xd2", engine.RuleOccupied,
			"d2 is taken by a goat; to capture it, name the point where the tiger lands: c0xc2xe2"},
		{chains, oneToWin, "c0xc2xe2", engine.RuleTooLong, "a chain ends at the winning capture: c0xc2"},
		{compulsory, chainOnOffer, "e4-e3", engine.RuleMustCapture, "a capture is compulsory: c0xc2 or b4xd4"},
		{compulsory, manyJumps, "e4-e3", engine.RuleMustCapture, "a capture is compulsory: c0xb2, c0xc2, c0xd2, c0xe2 or another"},
		{fullChains, chainOnOffer, "c0xc2", engine.RuleMustCapture, "the tiger must jump on while it can: c0xc2xe2"},
		{puliMeka, won, "a1", engine.RuleGameOver, "the game is over (captures)"},
	} {
		t.Run(string(c.rule)+" "+c.move, func(t *testing.T) {
			_, err := c.rs.ParseMove(gameAt(t, c.rs, c.position).Position(), c.move)
			assert.Equal(t, c.rule, brokenRule(t, err))
			assert.EqualError(t, err, c.detail)
		})
	}
}

func TestPlayChecksMovesFromElsewhere(t *testing.T) {
	g := gameAt(t, puliMeka, chainOnOffer)
	for rule, m := range map[engine.MoveRule]engine.Move{
		engine.RuleNotJoined:     {},
		engine.RuleTooLong:       must(gameAt(t, chains, chainOnOffer).Parse("c0xc2xe2")),
		engine.RuleNothingInHand: must(gameAt(t, puliMeka, puliMekaStart).Parse("a1")),
		engine.RuleNoSuchPoint:   must(gameAt(t, baghChal, tigersToHunt).Parse("e5-d5")),
	} {
		after, err := g.Play(m)
		assert.Equal(t, rule, brokenRule(t, err))
		assert.Equal(t, g, after)
	}
}
