package engine

import "fmt"

// Position is where the pieces are and whose turn it is. It is a small value that
// can be compared with ==. It comes from [RuleSet.Start], [RuleSet.ParsePosition]
// or a move.
type Position struct {
	tigers, goats Set
	offBoard
	turn Side
}

// offBoard is a struct of its own because the compiler keeps a struct in
// registers only up to four fields.
type offBoard struct {
	goatsInHand, tigersInHand, captured uint8
}

// Tigers returns the points where tigers stand.
func (p Position) Tigers() Set { return p.tigers }

// Goats returns the points where goats stand.
func (p Position) Goats() Set { return p.goats }

// Turn returns the side to move.
func (p Position) Turn() Side { return p.turn }

// GoatsInHand returns the number of goats not yet placed.
func (p Position) GoatsInHand() int { return int(p.goatsInHand) }

// TigersInHand returns the number of tigers not yet placed.
func (p Position) TigersInHand() int { return int(p.tigersInHand) }

// GoatsCaptured returns the number of goats that the tigers have taken.
func (p Position) GoatsCaptured() int { return int(p.captured) }

const (
	countBits = 5
	maxGoats  = 1<<countBits - 1

	keyGoatsShift    = maxPoints
	keyInHandShift   = keyGoatsShift + maxPoints
	keyCapturedShift = keyInHandShift + countBits
	keyTurnShift     = keyCapturedShift + countBits
)

// Key returns the position as a number. It is no hash: two positions of a variant
// have the same key exactly when they are equal. The layout will not change, so
// keys may be stored, and they fit a signed 64-bit column.
//
//	bits  0-24  the Set of tigers
//	bits 25-49  the Set of goats
//	bits 50-54  goats in hand
//	bits 55-59  goats captured
//	bit     60  1 if the tigers are to move
//
// Tigers in hand need no bits, being those that are not on the board.
func (p Position) Key() uint64 {
	return uint64(p.tigers) |
		uint64(p.goats)<<keyGoatsShift |
		uint64(p.goatsInHand)<<keyInHandShift |
		uint64(p.captured)<<keyCapturedShift |
		uint64(p.turn)<<keyTurnShift
}

// PositionOf returns the position whose [Position.Key] is key, if these rules have one.
func (rs *RuleSet) PositionOf(key uint64) (Position, error) {
	p := Position{tigers: Set(key) & anyPoint, goats: Set(key>>keyGoatsShift) & anyPoint, turn: Side(key >> keyTurnShift & 1)}
	p.goatsInHand, p.captured = uint8(key>>keyInHandShift&maxGoats), uint8(key>>keyCapturedShift&maxGoats)
	p.tigersInHand = uint8(max(rs.variant.Tigers()-p.tigers.Len(), 0))
	if p.Key() != key || p.tigers&p.goats != 0 || (p.tigers|p.goats)&^rs.board.all != 0 {
		return Position{}, fmt.Errorf("%#x is the key of no position on this board", key)
	}
	if err := rs.checkCounts(p); err != nil {
		return Position{}, err
	}
	return p, nil
}

// After returns the position that m leads to. It checks nothing: m must be legal
// in p, or the result is meaningless. [Game.Play] is the checked way.
func (p Position) After(m Move) Position {
	// A placement's origin is off the board, and a chain that returns home cancels out.
	changed := (only(m.From()) ^ only(m.To())) & anyPoint
	if p.turn == Goats {
		p.goats ^= changed
		if m.IsPlacement() {
			p.goatsInHand--
		}
	} else {
		p.tigers ^= changed
		if m.IsPlacement() {
			p.tigersInHand--
		}
		p.goats &^= m.Captured()
		p.captured += uint8(m.Captured().Len())
	}
	p.turn = p.turn.Other()
	return p
}

// mover returns what the side to move has on the board and in hand.
func (p Position) mover() (pieces Set, inHand int) {
	if p.turn == Goats {
		return p.goats, p.GoatsInHand()
	}
	return p.tigers, p.TigersInHand()
}

func (p Position) allPlaced() bool { return p.goatsInHand == 0 && p.tigersInHand == 0 }
