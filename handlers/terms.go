package handlers

import (
	"errors"
	"strings"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
)

var parseSide = oneOf(match.Random, match.PlayTigers, match.PlayGoats)

func parseTerms(body api.CreateGameRequest) (match.Terms, error) {
	var f form
	variant := field(&f, "/variant", &body.Variant, engine.LookupVariant)
	rules := parseRules(&f, body.Rules)
	terms := match.Terms{
		Side:       valueOr(field(&f, "/side", body.Side, parseSide), match.Random),
		Time:       valueOr(parseTimeControl(&f, body.TurnTime, body.TimeBank), match.TimeControl{}),
		Opponent:   valueOr(field(&f, "/opponent", body.Opponent, parsePlayerID), ""),
		Listed:     valueOr(body.Listed, false),
		AutoStart:  valueOr(body.AutoStart, true),
		NoVacation: valueOr(refusesVacation(body.Vacation), false),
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

// refusesVacation turns the API's field round, so that the zero value is the default.
func refusesVacation(vacation *bool) *bool {
	if vacation == nil {
		return nil
	}
	return new(!*vacation)
}

func parsePlayerID(text string) (string, error) {
	if id := strings.TrimSpace(text); id != "" {
		return id, nil
	}
	return "", errors.New("it is empty; give a player's id, or leave the field out")
}
