package main

import (
	"regexp"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/kballard/go-shellquote"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// exampleCall finds the arguments in an indented example, up to any shell syntax or comment.
var exampleCall = regexp.MustCompile(`(?m)^[ \t]+.*?\btigergoat (.+?)(?:$|\)"| [|<>#&])`)

func TestEveryCommandHasAnExampleThatParses(t *testing.T) {
	t.Parallel()
	require.NoError(t, kong.Visit(newParser(t.Context()).Model.Node, func(visited kong.Visitable, next kong.Next) error {
		node, isCommand := visited.(*kong.Node)
		if !isCommand || node.Hidden {
			return next(nil)
		}
		examples := exampleCall.FindAllStringSubmatch(node.Detail, -1)
		assert.NotEmpty(t, examples, "%s has no example", node.FullPath())
		for _, example := range examples {
			args, err := shellquote.Split(example[1])
			require.NoError(t, err, example[0])
			_, err = newParser(t.Context()).Parse(args)
			assert.NoError(t, err, example[0])
		}
		return next(nil)
	}))
}
