package plain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/diagram"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

// Game shows the terms, the board, where the game stands and what the caller can do.
func Game(g api.Game, now time.Time) (string, error) {
	rules, err := ruleSet(g)
	if err != nil {
		return "", err
	}
	position, err := rules.ParsePosition(g.Position)
	if err != nil {
		return "", err
	}
	var p page
	p.line("Game: %s", g.ID)
	p.line("Terms: %s", strings.Join(terms(g, rules), ", "))
	if g.Setup != nil {
		p.line("House rules: %s", houseRules(*g.Setup, g.Rules))
	}
	if t := g.Tournament; t != nil {
		p.line("Tournament: %s", t.Name)
	}
	for _, player := range g.Players {
		p.player(player, g.TimeBank != nil)
	}
	p.WriteString("\n" + diagram.Text(rules, position) + "\n")
	if g.LastMove != nil {
		p.line("Move %d was %s.", g.Ply, *g.LastMove)
	}
	p.line("%s", Standing(g, now))
	p.news(g)
	p.choices(g)
	p.secrets(g)
	return p.String(), nil
}

func ruleSet(g api.Game) (*engine.RuleSet, error) {
	var setup engine.Setup
	if g.Setup != nil {
		setup = engine.Setup{Tigers: g.Setup.Tigers, Goats: g.Setup.Goats}
	}
	return referee.Restore(g.Variant, setup, engine.Rules{
		CapturesToWin: g.Rules.CapturesToWin, TigersStart: engine.TigersStart(g.Rules.TigersStart),
		CompulsoryCapture: g.Rules.CompulsoryCapture, MultiJump: g.Rules.MultiJump,
	})
}

func terms(g api.Game, rules *engine.RuleSet) []string {
	words := []string{rules.Variant().Name()}
	switch {
	case g.TurnTime != nil && *g.TurnTime != "off":
		words = append(words, *g.TurnTime+" a move")
	case g.TimeBank != nil:
		words = append(words, g.TimeBank.Initial+" each plus "+g.TimeBank.Increment+" a move")
	default:
		words = append(words, "no clock")
	}
	if isSet(g.Rated) {
		words = append(words, "rated")
	}
	if g.Rules.CompulsoryCapture {
		words = append(words, "compulsory capture")
	}
	if g.Rules.MultiJump {
		words = append(words, "multiple jumps")
	}
	return words
}

func houseRules(setup api.Setup, rules api.Rules) string {
	tigers := "on " + strings.Join(setup.Tigers, " ")
	if engine.TigersStart(rules.TigersStart) == engine.OneAtATime {
		tigers = fmt.Sprint(len(setup.Tigers), " in hand")
	}
	return fmt.Sprintf("tigers %s, goats %d, captures to win %d", tigers, setup.Goats, rules.CapturesToWin)
}

func (p *page) player(player api.GamePlayer, bank bool) {
	label, text := "Player", player.Name
	if player.Side != nil {
		label = strings.ToUpper(string(*player.Side)[:1]) + string(*player.Side)[1:]
	}
	if player.Handle != nil {
		text += " (@" + *player.Handle + ")"
	}
	if isSet(player.Bot) {
		text += ", a bot"
	}
	if player.Rating != nil {
		text += fmt.Sprintf(", rated %.0f", *player.Rating)
	}
	if player.RatingChange != nil {
		text += fmt.Sprintf(" (%+.0f)", *player.RatingChange)
	}
	if bank && player.TimeLeft != nil {
		text += ", " + *player.TimeLeft + " in the bank"
	}
	if player.AwayUntil != nil {
		text += ", away until " + instant(player.AwayUntil)
	}
	p.field(label, &text)
}

// news tells of what the board doesn't show.
func (p *page) news(g api.Game) {
	if g.DrawOffer != nil {
		p.line("The %s offer a draw.", *g.DrawOffer)
	}
	if g.TakebackOffer != nil {
		p.line("The %s ask for a takeback.", *g.TakebackOffer)
	}
	for _, player := range g.Players {
		if player.Unread != nil && *player.Unread > 0 {
			p.line("Unread messages: %d, at /v1/games/%s/messages", *player.Unread, g.ID)
		}
	}
	p.field("Reason", g.CancelReason)
	p.field("Declined", g.DeclineReason)
	if g.Ruling != nil {
		p.field("Ruling", &g.Ruling.Note)
	}
	p.field("Rematch", g.RematchID)
}

// choices says what can be done, and spells out the request that most likely comes next.
func (p *page) choices(g api.Game) {
	p.list("Legal moves", g.LegalMoves)
	if g.YourSide != nil {
		p.line("You play the %s.", *g.YourSide)
	}
	if g.YourActions == nil {
		return
	}
	p.list("You can", *g.YourActions)
	path := "/v1/games/" + g.ID
	switch {
	case isSet(g.YourTurn) && len(g.LegalMoves) > 0:
		p.line(`Your move: POST %s/moves {"move":%q}`, path, g.LegalMoves[0])
	case slices.Contains(*g.YourActions, "join"):
		p.line("To accept: POST %s/join", path)
	case slices.Contains(*g.YourActions, "start"):
		p.line("To begin: POST %s/start", path)
	case g.Status == active || g.Status == waiting:
		p.line("To wait for your turn: GET %s/wait", path)
	}
}

// secrets come last, where they don't scroll out of sight.
func (p *page) secrets(g api.Game) {
	if g.Invite != nil || g.Token != nil {
		p.line("")
	}
	p.field("Invite", g.Invite)
	p.field("Invite link", g.InviteURL)
	p.field("Token", g.Token)
	if g.Token != nil {
		p.line(`Keep it, as it is not shown again. Send it as "Authorization: Bearer TOKEN".`)
	}
}

func isSet(flag *bool) bool { return flag != nil && *flag }
