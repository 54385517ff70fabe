package record_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/record"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal"
)

var endings = map[string]string{
	"row-column.pgn": "XTXXX/XXXXX/XGTXG/XXXTX/TXXXX g @13 c5",
	"obx.txt":        "XTXXX/XXXXX/XGTXG/XXXTX/TXXXX g @13 c5",
	"numbered.txt":   "T/GXTXXX/XXXXXG/TXXXXX/XGXX g @6 c6",
}

func sample(t testing.TB, name string) string {
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	return string(text)
}

func position(r record.Reading) string { return r.Game.RuleSet().FormatPosition(r.Game.Position()) }

func TestOtherProgramsRecordsAsPeopleSaveThem(t *testing.T) {
	before := func(text string) func(string) string { return func(s string) string { return text + s } }
	replacing := func(pattern, with string) func(string) string {
		return func(s string) string { return regexp.MustCompile(pattern).ReplaceAllString(s, with) }
	}
	digitsFrom := func(zero rune) func(string) string {
		return func(s string) string {
			return regexp.MustCompile(`\d`).ReplaceAllStringFunc(s, func(digit string) string { return string(zero + rune(digit[0]-'0')) })
		}
	}
	for name, change := range map[string]func(string) string{
		"as written":           before(""),
		"upper case":           strings.ToUpper,
		"lower case":           strings.ToLower,
		"a word a line, CRLF":  replacing(" ", "\r\n"),
		"wrapped at hyphens":   replacing("-", "-\n"),
		"no move numbers":      replacing(`\d+\. `, ""),
		"numbers attached":     replacing(`\. `, "."),
		"numbers without dots": replacing(`\. `, " "),
		"commas":               replacing(`([^.]) `, "$1, "),
		"semicolons":           replacing(`([^.]) `, "$1; "),
		"no-break spaces":      replacing(" ", "\u00a0"),
		"Nepali digits":        digitsFrom('०'),
		"Telugu digits":        digitsFrom('౦'),
		"Tamil digits":         digitsFrom('௦'),
		"en dashes":            replacing("-", "–"),
		"comments":             replacing(`([^.]) `, "$1!? {c3 was; better} (2. a1-a2 (2. b1)) ; or e3 perhaps\n"),
		"a title":              before("Club night, 4 January 2027 (game 2)\n=====\n\n"),
		"a title with a year":  before("2027 final: c3 or not?\n"),
		"dated headers":        before("12.03.2027 club game\nResult: 0-1\n-----\nMoves: "),
		"a list":               replacing(`(^|[^.] )(\d+\. )?`, "$1\n- "),
		"a heading":            before("# c3 a1-a2\n"),
		"foreign tags":         before(`[Event "A \"friendly\" {game}; one"] [Round "1"]` + "\n"),
		"a code fence":         func(s string) string { return "```text\n" + s + "```\n" },
	} {
		for file, ending := range endings {
			r, err := record.Read(change(sample(t, file)), record.Hints{})
			require.NoError(t, err, "%s: %s", file, name)
			assert.Equal(t, ending, position(r), "%s: %s", file, name)
			assert.Equal(t, &engine.Outcome{Reason: engine.Captures, Winner: engine.Tigers}, r.Result)
		}
	}
}

func TestTheMovesShowWhichGameItIs(t *testing.T) {
	for text, variant := range map[string]string{"c3 a1-b2": "bagh-chal", "c3 c0 - b1": "puli-meka", "f1": "puli-meka", "mC3": "bagh-chal"} {
		r, err := record.Read(text, record.Hints{})
		require.NoError(t, err, text)
		assert.Equal(t, variant, r.Game.RuleSet().Variant().ID(), text)
	}
}

func TestAResultOffTheBoard(t *testing.T) {
	for text, want := range map[string]*engine.Outcome{
		`[Result "0-1"] [Termination "Timeout"] c3 a1-b2`: {Reason: referee.Timeout, Winner: engine.Tigers},
		"c3 a1-b2 ½-½":            {Reason: record.Unstated, Draw: true},
		`[Result "*"] c3 a1-b2 *`: nil,
	} {
		r, err := record.Read(text, record.Hints{})
		require.NoError(t, err, text)
		assert.Equal(t, want, r.Result, text)
	}
}

func TestAFaultyRecordIsExplained(t *testing.T) {
	obx := sample(t, "obx.txt")
	for text, want := range map[string]string{
		"1. c3 a1-b1\n2. e3 b1-c2":             `ply 4 (move 2 of the tigers, "b1-c2", on line 2): b1 and c2 are not joined by a line`,
		"1. G35 G11":                           "a move of the goats, but the tigers are to move",
		"Played at home: 1. G33 B1122\n2. G33": "ply 3",
		"1. G33 B1122; 2. G44 B5545; 3. G1O":   `"g1o"`,
		"1. @2 3-9 2. 2":                       `"2"`,
		`[FEN "TTT"] c3`:                       "the Position tag",
		"@2 3x1 @23":                           "there is no point 23",
		"c33 a1-b2 c3 b2-a1":                   `ply 1 (move 1 of the goats, "c33"`,
		"c3 a1-b2 and then e3":                 `"and"`,
		obx + "mA1":                            "the game ended with ply 14 (captures): the tigers won",
		obx + "1-0":                            "gives the result 1-0, but its moves end in 0-1",
		"c3 a1-b2 1-0 e3":                      "after the result 1-0",
		"c3 a1-b2\n\n[Event \"next\"]":         "the file has 2 games",
		"c3 {never closed a1-b2":               "nothing closes it",
		"c3":                                   "too short to show which game",
		"Shopping list":                        "no moves",
		`[Variant "chess"] c3`:                 "the Variant tag",
		`[Position "TTT"] c3`:                  "the Position tag",
		`[MultiJump "perhaps"] c3`:             "the MultiJump tag",
		`[Termination "captures"] mC3 0-1`:     "are moves missing?",
		`[Result "1-0"] mC3 0-1`:               "the Result tag says 1-0",
		`[Termination "agreement"] mC3 1-0`:    "can't have the result 1-0",
	} {
		_, err := record.Read(text, record.Hints{})
		assert.ErrorContains(t, err, want)
	}
}

func FuzzRead(f *testing.F) {
	for file := range endings {
		f.Add(sample(f, file))
	}
	for file := range shortSamples {
		f.Add(sample(f, file))
	}
	f.Add(sample(f, "two-games.pgn"))
	f.Add(`Title` + "\n" + `[Variant "puli-meka"] [MultiJump "true"] [Position "T/XXGXXX/XXXGXX/XXXXXX/TGXT t @12 c0"] 1... c0xc2xe2 {wow} *`)
	f.Fuzz(func(t *testing.T, text string) {
		r, err := record.Read(text, record.Hints{Game: 1})
		if err != nil {
			require.NotEmpty(t, refusal.CodeOf(err))
			return
		}
		again, err := record.Read(r.Text(), record.Hints{})
		require.NoError(t, err)
		require.Equal(t, r.Record, again.Record)
	})
}
