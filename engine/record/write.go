package record

import (
	"fmt"
	"strconv"
	"strings"
)

const lineWidth = 80

var escape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", " ", "\r", " ")

// Text writes the record so that Read gives it back. The further tags are for people; those without a value are left out.
func (r *Record) Text(about ...Tag) string {
	var text strings.Builder
	for _, tag := range r.tags(about) {
		if tag.Value != "" {
			fmt.Fprintf(&text, "[%s \"%s\"]\n", tag.Name, escape.Replace(tag.Value))
		}
	}
	column := lineWidth
	for _, word := range append(r.numberedMoves(), score(r.Result)) {
		separator := " "
		if column += 1 + len(word); column > lineWidth {
			separator, column = "\n", len(word)
		}
		text.WriteString(separator + word)
	}
	return text.String() + "\n"
}

func (r *Record) tags(about []Tag) []Tag {
	set := r.Game.RuleSet()
	rules := set.Rules()
	tags := append([]Tag{{tagVariant, set.Variant().ID()}}, about...)
	tags = append(tags,
		Tag{tagCapturesToWin, strconv.Itoa(rules.CapturesToWin)},
		Tag{tagTigersStart, string(rules.TigersStart)},
		Tag{tagCompulsoryCapture, strconv.FormatBool(rules.CompulsoryCapture)},
		Tag{tagMultiJump, strconv.FormatBool(rules.MultiJump)},
	)
	if setup, derived := set.Variant().Setup(); derived {
		tags = append(tags, Tag{tagSetupTigers, strings.Join(setup.Tigers, " ")}, Tag{tagSetupGoats, strconv.Itoa(setup.Goats)})
	}
	if r.Start != set.Start() {
		tags = append(tags, Tag{tagPosition, set.FormatPosition(r.Start)})
	}
	tags = append(tags, Tag{tagResult, score(r.Result)})
	if r.Result != nil {
		tags = append(tags, Tag{tagTermination, string(r.Result.Reason)})
	}
	return tags
}

// numberedMoves keeps each number with its move, so that no line ends between them.
func (r *Record) numberedMoves() []string {
	words := make([]string, len(r.Moves))
	for i, move := range r.Moves {
		switch number := r.moveNumber(i); {
		case number != r.moveNumber(i+1) && i == 0:
			words[i] = "1... " + move
		case number == r.moveNumber(i+1):
			words[i] = strconv.Itoa(number) + ". " + move
		default:
			words[i] = move
		}
	}
	return words
}
