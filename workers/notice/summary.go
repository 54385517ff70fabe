package notice

import (
	"slices"

	"github.com/tigergoat/tigergoat/models"
)

const maxListed = 10

// Summary returns one notice in place of those that were held back. Unless complete, there may have been more.
func (w Writer) Summary(held []Notice, complete bool) Notice {
	text := w.say("summary.count", params{"Count": len(held)})
	if !complete {
		text = w.say("summary.flood", nil)
	}
	n := Notice{
		Text: sentences(text, w.say("summary.why", params{"Count": models.NoticesPerPeriod})),
		Link: w.site.BaseURL + "/", Subject: w.say("subject.summary", params{"Host": w.site.Host}), Topic: "summary",
	}
	// One of each wording, so that a player who repeats themselves crowds nobody out.
	for _, one := range held {
		if len(n.Items) < maxListed && !slices.ContainsFunc(n.Items, func(listed Notice) bool { return listed.Text == one.Text }) {
			n.Items = append(n.Items, one)
		}
	}
	return n
}
