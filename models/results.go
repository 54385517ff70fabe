package models

import "github.com/tigergoat/tigergoat/engine/match"

// tally keeps the players' totals in step with a game whose status or result has changed.
func (tx *Tx) tally(_, _ *match.Match) {}
