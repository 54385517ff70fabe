package handlers

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
)

const untimed = "off"

var parseSide = oneOf(match.Random, match.PlayTigers, match.PlayGoats)

func parseTerms(body api.CreateGameRequest) (match.Terms, error) {
	var f form
	variant := field(&f, "/variant", &body.Variant, engine.LookupVariant)
	rules := parseRules(&f, body.Rules)
	terms := match.Terms{
		Side:      valueOr(field(&f, "/side", body.Side, parseSide), match.Random),
		Time:      valueOr(field(&f, "/turn_time", body.TurnTime, parseTurnTime), match.TimeControl{}),
		Opponent:  valueOr(field(&f, "/opponent", body.Opponent, parsePlayerID), ""),
		Listed:    valueOr(body.Listed, false),
		AutoStart: valueOr(body.AutoStart, true),
	}
	err := f.err()
	if err == nil {
		terms.Rules, err = rules.Over(*variant, (*variant).DefaultRules())
	}
	return terms, err
}

func parseRules(f *form, rules *api.RulesChoice) match.RulesChoice {
	if rules == nil {
		return match.RulesChoice{}
	}
	return match.RulesChoice{
		CapturesToWin:     rules.CapturesToWin,
		TigersStart:       field(f, "/rules/tigers_start", rules.TigersStart, oneOf(engine.OnBoard, engine.OneAtATime)),
		CompulsoryCapture: rules.CompulsoryCapture,
		MultiJump:         rules.MultiJump,
	}
}

func parseTurnTime(text string) (match.TimeControl, error) {
	if strings.EqualFold(strings.TrimSpace(text), untimed) {
		return match.TimeControl{}, nil
	}
	turn, err := input.Duration(text)
	if err == nil && (turn < match.MinTurnTime || turn > match.MaxTurnTime) {
		err = fmt.Errorf("%.40q is out of range; give from %s to %s", text,
			input.FormatDuration(match.MinTurnTime), input.FormatDuration(match.MaxTurnTime))
	}
	if err != nil {
		err = fmt.Errorf("%w (%q means no clock)", err, untimed)
	}
	return match.TimeControl{Turn: turn}, err
}

func parsePlayerID(text string) (string, error) {
	if id := strings.TrimSpace(text); id != "" {
		return id, nil
	}
	return "", errors.New("it is empty; give a player's id, or leave the field out")
}
