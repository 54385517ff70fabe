// Package engine knows the rules of Bagh-Chal and Puli Meka, two hunt games in
// which a few tigers jump and capture goats while the goats try to hem them in.
//
// A [Variant] is a [Board] and its pieces. [Variant.With] fixes its options and
// gives a [RuleSet], which lists moves and reads and writes both notations.
// [Variant.WithSetup] first changes the pieces, for house rules.
// From there, play takes one of two roads:
//
//   - [Game] checks every move, explains a refusal with a [MoveError], and keeps
//     the history that the draw rules need.
//   - [RuleSet.AppendMoves] and [Position.After] check nothing and allocate
//     nothing. They are meant for searches.
//
// Every type is immutable and safe for concurrent use. Slices that methods
// return belong to the caller. A Position or Move has a meaning only under the
// rule set that made it.
package engine
