package play

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// request is a line of input, understood.
type request struct {
	terminal.Line
	// word is one of the vocabulary, or move, yes or no. It is empty for a line that means nothing.
	word string
	// detail is a message, or the offer that an answer is for.
	detail string
}

type entry struct {
	word, usage, meaning string
	synonyms             []string
}

var gameVocabulary = []entry{
	{"draw", "draw", "offer a draw", nil},
	{"takeback", "takeback", "ask to take back your last move", []string{"undo"}},
	{"accept", "accept", "accept an offer or a challenge, or take a free seat", []string{"join"}},
	{"decline", "decline", "decline an offer or a challenge", []string{"reject", "refuse"}},
	{"resign", "resign", "give up the game", nil},
	{"say", "say TEXT", "write to your opponent", []string{"message", "msg", "chat"}},
	{"rematch", "rematch", "play again, with the sides exchanged", nil},
	{"start", "start", "begin the game in your full waiting room", nil},
	{"cancel", "cancel", "withdraw from a game that hasn't started", nil},
	{"abort", "abort", "call the game off, until both have moved", nil},
	{"claim", "claim", "give a long silent opponent a deadline", nil},
	{"board", "board", "draw the board again", []string{"show"}},
	{"moves", "moves", "list the legal moves", nil},
	{"next", "next", "go to another game that awaits you", []string{"skip"}},
	{"help", "help", "show this list", []string{"?", "h"}},
	{"quit", "quit", "leave the game standing, as Ctrl-C does", []string{"exit", "q"}},
}

// moveShape tells a move from a mistyped word. Whether it is a move on this board is for the server to say.
var moveShape = regexp.MustCompile(`^[@m]?\s*[a-z]\s*\d`)

func parseRequest(line terminal.Line, vocabulary []entry) request {
	line.Text = strings.TrimSpace(strings.ReplaceAll(line.Text, "\ufeff", ""))
	r := request{Line: line}
	text := strings.ToLower(line.Text)
	fields := strings.Fields(strings.TrimPrefix(strings.Replace(text, "take back", "takeback", 1), "/"))
	if len(fields) == 0 {
		return r
	}
	if canonical(fields[0], vocabulary) == "say" {
		afterWord := strings.TrimPrefix(line.Text, strings.Fields(line.Text)[0])
		r.word, r.detail = "say", strings.TrimSpace(afterWord)
		return r
	}
	if moveShape.MatchString(text) {
		r.word = "move"
		return r
	}
	fields = slices.DeleteFunc(fields, func(field string) bool { return field == "offer" || field == "a" || field == "the" })
	for i, field := range fields {
		fields[i] = canonical(field, vocabulary)
	}
	// An answer may name its offer, before or after.
	slices.SortStableFunc(fields, func(a, _ string) int {
		if isAnswer(a) {
			return -1
		}
		return 0
	})
	switch {
	case len(fields) == 1:
		r.word = fields[0]
	case len(fields) == 2 && isAnswer(fields[0]) && slices.Contains([]string{"draw", "takeback", "rematch"}, fields[1]):
		r.word, r.detail = fields[0], fields[1]
	}
	return r
}

func isAnswer(word string) bool { return word == "accept" || word == "decline" }

func canonical(typed string, vocabulary []entry) string {
	switch typed {
	case "y", "yes":
		return "yes"
	case "n", "no":
		return "no"
	}
	for _, e := range vocabulary {
		if typed == e.word || slices.Contains(e.synonyms, typed) {
			return e.word
		}
	}
	return ""
}

// wordsText lists the words that would work now.
func (t *table) wordsText() string {
	g := t.current
	var words []string
	offer := func(allowed bool, word string) {
		if allowed {
			words = append(words, word)
		}
	}
	offer(g.joinable() || len(g.offers()) > 0, "accept")
	offer(g.Allows("join") || len(g.offers()) > 0, "decline")
	offer(g.Allows("start"), "start")
	offer(g.Allows("leave") && g.seated(), "cancel")
	offer(g.Allows("offer-draw"), "draw")
	offer(g.Allows("offer-takeback"), "takeback")
	for _, word := range []string{"resign", "abort", "claim", "rematch"} {
		offer(g.Allows(word), word)
	}
	offer(g.Allows("message"), "say TEXT")
	offer(t.touring, "next")
	return "Commands: " + strings.Join(append(words, "help", "quit"), ", ")
}
