package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// The scripts ask the program itself, so they need no update when it gains a command. Where it offers nothing, they offer files.
var completionScripts = map[string]string{
	"bash": `_tigergoat() {
	local word
	COMPREPLY=()
	while IFS=$'\t' read -r word _; do
		COMPREPLY+=("${word#*=}")
	done < <(command tigergoat complete-words -- "${COMP_WORDS[@]:1:COMP_CWORD}" 2>/dev/null)
}
complete -o default -F _tigergoat tigergoat
`,
	"zsh": `#compdef tigergoat
_tigergoat() {
	local -a offers
	offers=(${(f)"$(command tigergoat complete-words -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
	offers=("${(@)offers/$'\t'/:}")
	if (( $#offers )); then
		_describe tigergoat offers
	else
		compset -P '--*='
		_files
	fi
}
if [[ $funcstack[1] == _tigergoat ]]; then _tigergoat; else compdef _tigergoat tigergoat; fi
`,
	"fish": `function __tigergoat_offers
	set -l current (commandline -ct)
	command tigergoat complete-words -- (commandline -opc)[2..] "$current" 2>/dev/null
end
complete -c tigergoat -f -n '__tigergoat_offers | string length -q' -a '(__tigergoat_offers)'
`,
}

type completionCommand struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

func (*completionCommand) Help() string {
	return `Examples, for ~/.bashrc, for ~/.zshrc after compinit, and for fish's config.fish:

  eval "$(tigergoat completion bash)"
  eval "$(tigergoat completion zsh)"
  tigergoat completion fish | source`
}

func (c *completionCommand) Run() error {
	_, err := fmt.Print(completionScripts[c.Shell])
	return err
}

// completeWordsCommand prints what the last word may become: on each line a word, a tab and a description.
type completeWordsCommand struct {
	Words []string `arg:""`
}

func (c *completeWordsCommand) Run(parser *kong.Kong) error {
	words := rejoinFlags(c.Words)
	current := words[len(words)-1]
	for _, offer := range locate(parser.Model.Node, words[:len(words)-1]).offers(current) {
		if strings.HasPrefix(offer.word, current) {
			fmt.Printf("%s\t%s\n", offer.word, offer.description)
		}
	}
	return nil
}

// rejoinFlags undoes bash's splitting of --flag=value into three words.
func rejoinFlags(words []string) []string {
	var joined []string
	for i, word := range words {
		if i > 0 && (word == "=" || words[i-1] == "=") {
			joined[len(joined)-1] += word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
}

type offer struct{ word, description string }

// cursor is a place in a command line.
type cursor struct {
	command   *kong.Node
	arguments int        // how many positional ones came before
	valueOf   *kong.Flag // the flag whose value comes next, if any
}

func locate(root *kong.Node, words []string) cursor {
	at := cursor{command: root}
	if len(words) > 0 && words[0] == "help" {
		words = words[1:]
	}
	for _, word := range words {
		child := slices.IndexFunc(at.command.Children, func(child *kong.Node) bool { return child.Name == word })
		switch flag := at.flag(word); {
		case at.valueOf != nil:
			at.valueOf = nil
		case flag != nil && !flag.IsBool():
			at.valueOf = flag
		case child >= 0:
			at = cursor{command: at.command.Children[child]}
		case !strings.HasPrefix(word, "-"):
			at.arguments++
		}
	}
	return at
}

func (c cursor) flags() []*kong.Flag { return slices.Concat(c.command.AllFlags(true)...) }

func (c cursor) flag(word string) *kong.Flag {
	for _, flag := range c.flags() {
		if word == "--"+flag.Name {
			return flag
		}
	}
	return nil
}

func (c cursor) offers(current string) (offers []offer) {
	name, _, hasValue := strings.Cut(current, "=")
	switch flag := c.flag(name); {
	case c.valueOf != nil:
		return choices("", c.valueOf.Value)
	case hasValue && flag != nil:
		return choices(name+"=", flag.Value)
	case strings.HasPrefix(current, "-"):
		for _, flag := range c.flags() {
			offers = append(offers, offer{"--" + flag.Name, flag.Help})
		}
	case c.arguments < len(c.command.Positional):
		return choices("", c.command.Positional[c.arguments])
	default:
		for _, child := range c.command.Children {
			if !child.Hidden {
				offers = append(offers, offer{child.Name, child.Help})
			}
		}
	}
	return offers
}

// choices come from an enum, or from the tag `suggest` of a flag that takes other spellings too.
func choices(prefix string, value *kong.Value) (offers []offer) {
	for _, choice := range append(value.EnumSlice(), strings.Split(value.Tag.Get("suggest"), ",")...) {
		if choice != "" {
			offers = append(offers, offer{word: prefix + choice})
		}
	}
	return offers
}
