package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/referee"
)

const day = 24 * time.Hour

var cancellations = map[string]string{
	"withdrawn": "Its creator has cancelled the game.",
	"declined":  "The challenge was declined.",
	"expired":   "The game waited too long to start, and was cancelled.",
	"aborted":   "The game was aborted, and has no result.",
	"ruling":    "A ruling has made the game void.",
}

var declineReasons = map[string]string{
	"later":   " Ask again later.",
	"clock":   " Try another clock.",
	"rules":   " Try another game or other rules.",
	"rated":   " Try it with the other choice of rated or unrated.",
	"no-bots": " They don't play bots.",
}

// title names the game and its terms.
func (g *game) title() string {
	parts := []string{variantName(g.Variant), clockText(g.TurnTime, g.TimeBank)}
	if g.Rated {
		parts = append(parts, "rated")
	}
	if g.Tournament != nil {
		parts = append(parts, "in "+g.Tournament.Name)
	}
	return strings.Join(parts, ", ") + " (game " + g.ID + ")"
}

func variantName(id string) string {
	if variant, err := engine.LookupVariant(id); err == nil {
		return variant.Name()
	}
	return id
}

func clockText(turnTime string, bank *client.TimeBank) string {
	switch {
	case bank != nil:
		return bank.Initial + " each plus " + bank.Increment + " a move"
	case turnTime == "" || turnTime == "off":
		return "no clock"
	}
	return turnTime + " a move"
}

// timeText gives the two largest units.
func timeText(left time.Duration) string {
	left = max(left, 0).Round(time.Second)
	switch {
	case left >= day:
		return fmt.Sprintf("%dd%02dh", left/day, left%day/time.Hour)
	case left >= time.Hour:
		return fmt.Sprintf("%dh%02dm", left/time.Hour, left%time.Hour/time.Minute)
	}
	return fmt.Sprintf("%dm%02ds", left/time.Minute, left%time.Minute/time.Second)
}

// seatText describes the player in a seat, and their clock.
func (g *game) seatText(seat int) string {
	player := g.Players[seat]
	text := map[string]string{"goats": "G goats:  ", "tigers": "T tigers: ", "": "either side: "}[player.Side] + player.Name
	add := func(applies bool, detail string) {
		if applies {
			text += detail
		}
	}
	add(player.Handle != "", " @"+player.Handle)
	add(player.ID == g.me, " (you)")
	add(player.Bot, " (bot)")
	add(player.Rating != 0, fmt.Sprintf(", rated %.0f", player.Rating))
	add(player.RatingChange != 0, fmt.Sprintf(" %+.0f", player.RatingChange))
	switch {
	case !player.AwayUntil.IsZero():
		text += ", on vacation until " + player.AwayUntil.Local().Format("2 Jan")
	case player.Side == g.Turn && !g.Deadline.IsZero():
		text += ", " + timeText(time.Until(g.Deadline)) + " left"
	case player.TimeLeft != "":
		text += ", " + player.TimeLeft + " left"
	}
	return text
}

// standing gives the last move, and who is to act or how the game ended.
func (g *game) standing() string {
	var text string
	if g.LastMove != "" {
		text = fmt.Sprintf("Last move: %d. %s. ", g.Ply, g.LastMove)
	}
	switch {
	case g.Over():
		return text + g.ending()
	case g.Status == "waiting":
		return g.waitingText()
	case g.YourTurn:
		return text + "Your move, as the " + g.YourSide + "."
	case g.seated():
		return text + "Waiting for " + g.rival() + " to move."
	}
	return text + "The " + g.Turn + " are to move. You are watching."
}

func (g *game) waitingText() string {
	switch {
	case g.Allows("join"):
		return g.rival() + " challenges you. Type accept or decline."
	case g.joinable() && g.invite != "":
		return g.rival() + " invites you to play by these rules. Type accept to take the seat."
	case g.joinable():
		return g.rival() + " is looking for an opponent. Type accept to play."
	case g.Allows("start"):
		return g.rival() + " has joined. Type start to begin."
	case len(g.Players) > 1:
		return "Waiting for " + g.Players[0].Name + " to start the game."
	case g.Opponent != nil:
		return "Waiting for " + g.Opponent.Name + " to accept."
	case g.seated():
		return "Waiting for an opponent to join."
	}
	return "The game waits for a second player. To join it you need the whole invite link, with the part after the #."
}

// ending is empty for a game that goes on.
func (g *game) ending() string {
	if g.Status == "cancelled" {
		return cmp.Or(cancellations[g.CancelReason], "The game was cancelled.") + declineReasons[g.DeclineReason]
	}
	if g.Result == nil {
		return ""
	}
	text := "Game over: " + resultText(g.Result) + "."
	switch {
	case g.Result.Winner == "" || g.YourSide == "":
		return text
	case g.Result.Winner == g.YourSide:
		return text + " You won."
	}
	return text + " You lost."
}

func resultText(result *client.Result) string {
	outcome := engine.Outcome{Reason: engine.Reason(result.Reason), Draw: result.Winner == "", Winner: engine.Goats}
	if result.Winner == engine.Tigers.String() {
		outcome.Winner = engine.Tigers
	}
	return referee.Describe(outcome)
}

func movesText(moves []string) string {
	if len(moves) == 0 {
		return "No move can be made now."
	}
	return "Moves: " + strings.Join(moves, " ")
}

// notices words what stands besides the position: offers, a rematch and a ruling.
func (g *game) notices() (notices []string) {
	offer := func(by, yours, theirs, anyones string) {
		switch {
		case by == "":
		case by == g.YourSide:
			notices = append(notices, yours)
		case g.seated():
			notices = append(notices, g.rival()+theirs+" Type accept or decline.")
		default:
			notices = append(notices, "The "+by+anyones)
		}
	}
	offer(g.DrawOffer, "You have offered a draw.", " offers a draw.", " offer a draw.")
	offer(g.TakebackOffer, "You have asked for a takeback.", " asks for a takeback.", " ask for a takeback.")
	if g.RematchID != "" && g.seated() {
		notices = append(notices, "There is a rematch. Type rematch to play it.")
	}
	if g.Ruling.Note != "" {
		notices = append(notices, "The ruling says: "+g.Ruling.Note)
	}
	return notices
}

// changesSince words the changes that need no new board.
func (g *game) changesSince(earlier *game) []string {
	known := earlier.notices()
	changes := slices.DeleteFunc(g.notices(), func(notice string) bool { return slices.Contains(known, notice) })
	declined := func(before, now, kind string) {
		if before != "" && before == g.YourSide && now != before {
			changes = append(changes, g.rival()+" declines the "+kind+".")
		}
	}
	declined(earlier.DrawOffer, g.DrawOffer, "draw")
	declined(earlier.TakebackOffer, g.TakebackOffer, "takeback")
	if earlier.RematchID != "" && g.RematchID == "" {
		changes = append(changes, "The rematch is off.")
	}
	for i, player := range g.Players {
		newDeadline := player.Side == g.Turn && !g.Deadline.Equal(earlier.Deadline)
		if newDeadline || i < len(earlier.Players) && player.TimeLeft != earlier.Players[i].TimeLeft {
			changes = append(changes, "The clock has changed. "+g.seatText(i))
		}
	}
	return changes
}
