package engine_test

import (
	"errors"
	"fmt"
	"log"

	"github.com/tigergoat/tigergoat/engine"
)

func Example() {
	variant, err := engine.LookupVariant("bagh-chal")
	if err != nil {
		log.Fatal(err)
	}
	rs, err := variant.With(variant.DefaultRules())
	if err != nil {
		log.Fatal(err)
	}
	game := rs.NewGame(rs.Start())
	for _, text := range []string{"b2", "a1xb2", "a1xc3"} {
		move, err := game.Parse(text)
		if err == nil {
			game, err = game.Play(move)
		}
		if refusal, ok := errors.AsType[*engine.MoveError](err); ok {
			fmt.Printf("%s: %s\n", refusal.Rule, refusal.Detail)
		}
	}
	fmt.Println(rs.FormatPosition(game.Position()))
	// Output:
	// occupied: b2 is taken by a goat; to capture it, name the point where the tiger lands: a1xc3
	// XXXXT/XXXXX/XXTXX/XXXXX/TXXXT g @19 c1
}

func ExampleRuleSet_AppendMoves() {
	variant, err := engine.LookupVariant("puli-meka")
	if err != nil {
		log.Fatal(err)
	}
	rules := variant.DefaultRules()
	rules.MultiJump, rules.CompulsoryCapture = true, true
	rs, err := variant.With(rules)
	if err != nil {
		log.Fatal(err)
	}
	position, err := rs.ParsePosition("T/XXGXXX/XXXGXX/XXXXXX/TGXT t @12 c0")
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range rs.AppendMoves(nil, position) {
		fmt.Println(rs.FormatMove(move), "takes", position.After(move).GoatsCaptured())
	}
	// Output:
	// c0xc2xe2 takes 2
	// b4xd4 takes 1
}

func ExampleNewVariant() {
	variant, err := engine.NewVariant(engine.Definition{
		ID:            "corridor",
		Points:        []engine.PointDefinition{{Name: "a1"}, {Name: "b1", X: 0.5}, {Name: "c1", X: 1}},
		Lines:         []string{"a1 b1 c1"},
		Tigers:        "a1",
		Goats:         2,
		CapturesToWin: []int{1},
	})
	if err != nil {
		log.Fatal(err)
	}
	board := variant.Board()
	for _, jump := range board.Jumps(0) {
		fmt.Println(board.Name(0), "jumps over", board.Name(jump.Over), "to", board.Name(jump.To))
	}
	// Output: a1 jumps over b1 to c1
}
