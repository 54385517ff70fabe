package terminal

// Style is a colour or weight, as the parameters of an SGR sequence.
type Style string

// The styles use the terminal's own palette, so that they read on light and dark backgrounds.
const (
	Plain   Style = ""
	Strong  Style = "1"
	Faint   Style = "2"
	Refusal Style = "31"
	Notice  Style = "1;35"

	tigerStyle Style = "1;31"
	goatStyle  Style = "1;36"
	movedStyle Style = "7"
)

func (s Style) paint(text string, colour bool) string {
	if !colour || s == Plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}
