package cause

import "github.com/tigergoat/tigergoat/engine/refusal"

// NoSuchPuzzle refuses an id that no puzzle has.
var NoSuchPuzzle = plain(refusal.NotFound, "no-such-puzzle")
