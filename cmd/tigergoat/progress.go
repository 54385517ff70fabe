package main

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress shows on standard error how far a long task has got.
// It draws only on a terminal, so logs and cron mail stay clean. The zero value is ready to use.
type progress struct {
	bar   *progressbar.ProgressBar
	label string
}

// wait shows a spinner, for a step whose length is unknown.
func (p *progress) wait(label string) { p.show(label, 0, -1) }

// show draws a step's bar. A new label begins a new step.
func (p *progress) show(label string, done, total int64) {
	if label != p.label {
		p.close()
		p.label = label
		if total != 0 && term.IsTerminal(int(os.Stderr.Fd())) {
			p.bar = newBar(label, total)
		}
	}
	if p.bar != nil {
		_ = p.bar.Set64(done)
	}
}

func newBar(label string, total int64) *progressbar.ProgressBar {
	options := []progressbar.Option{
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionThrottle(100 * time.Millisecond),
		progressbar.OptionClearOnFinish(),
	}
	if total > 0 {
		options = append(options, progressbar.OptionShowCount(), progressbar.OptionSetWidth(25))
	}
	return progressbar.NewOptions64(total, options...)
}

// clear makes way for a line of output. The next show draws the bar again.
func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}

// close removes the bar for good.
func (p *progress) close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
	*p = progress{}
}
