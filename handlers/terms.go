package handlers

import (
	"strings"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/search"
	"github.com/tigergoat/tigergoat/engine/study"
	"github.com/tigergoat/tigergoat/engine/tablebase"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/handlers/internal/middleware"
)

var parseSide = oneOf(match.Random, match.PlayTigers, match.PlayGoats)

func (s *Server) parseTerms(body api.CreateGameRequest) (match.Terms, error) {
	var f form
	terms := match.Terms{
		Side:        valueOr(field(&f, "/side", body.Side, parseSide), match.Random),
		Time:        valueOr(parseTimeControl(&f, body.TurnTime, body.TimeBank), match.TimeControl{}),
		Opponent:    valueOr(field(&f, "/opponent", body.Opponent, parsePlayerID), ""),
		Position:    valueOr(field(&f, "/position", body.Position, notBlank), ""),
		Listed:      valueOr(body.Listed, false),
		AutoStart:   valueOr(body.AutoStart, true),
		NoVacation:  valueOr(refusesVacation(body.Vacation), false),
		NoTakebacks: !valueOr(body.Takebacks, true),
		Public:      valueOr(body.Public, false),
		Rated:       valueOr(body.Rated, false),
		Pair:        valueOr(body.Pair, false),
	}
	if err := checkRatedOptions(body); err != nil {
		return terms, err
	}
	var err error
	if terms.Rules, err = parseRuleSet(&f, body.Variant, body.Rules, body.Setup); err != nil {
		return terms, err
	}
	terms.Computer = string(valueOr(field(&f, "/computer", body.Computer, s.levelFor(terms.Rules)), ""))
	return terms, f.err()
}

// checkRatedOptions refuses a request for the opposite of what rated implies.
func checkRatedOptions(body api.CreateGameRequest) error {
	switch {
	case !valueOr(body.Rated, false):
		return nil
	case !valueOr(body.Public, true):
		return cause.RatedIsPublic.At("/public", "a rated game shows on its players' profiles, so that anyone can check a rating; leave out public")
	case valueOr(body.Takebacks, false):
		return cause.RatedHasNoTakebacks.At("/takebacks", "a rated game has no takebacks; leave out takebacks")
	}
	return nil
}

// levelFor reads a level of the computer, and says what it would take to offer the perfect one.
func (s *Server) levelFor(rules *engine.RuleSet) func(string) (search.Level, error) {
	return func(text string) (search.Level, error) {
		level, err := input.Choice(text, s.options.Study.Levels(rules)...)
		if _, other := input.Choice(text, study.Perfect); err == nil || other != nil {
			return level, err
		}
		usual, solvable := rules.Base()
		if !solvable {
			return "", cause.SetupNotSolved.New("perfect plays from tables, and there are none for a setup with other numbers of pieces "+
				"or another target than %s offers; choose hard", rules.Variant().ID())
		}
		return "", cause.PerfectNeedsTables.New("perfect needs tables that this server lacks; its operator makes them with `%s` "+
			"and serves them with --tables. Until then, choose hard", tablebase.Command(usual, "DIR"))
	}
}

// parseRuleSet fails if anything in the form is at fault.
func parseRuleSet(f *form, variantName string, rules *api.RulesChoice, setup *api.SetupChoice) (*engine.RuleSet, error) {
	variant, choice := field(f, "/variant", &variantName, referee.ParseVariant), parseRules(f, rules, setup)
	if err := f.err(); err != nil {
		return nil, err
	}
	return choice.Over(*variant, (*variant).DefaultRules())
}

func parseRules(f *form, rules *api.RulesChoice, setup *api.SetupChoice) (choice referee.RulesChoice) {
	if rules != nil {
		choice = referee.RulesChoice{
			CapturesToWin:     rules.CapturesToWin,
			TigersStart:       field(f, "/rules/tigers_start", rules.TigersStart, oneOf(engine.OnBoard, engine.OneAtATime)),
			CompulsoryCapture: rules.CompulsoryCapture,
			MultiJump:         rules.MultiJump,
		}
	}
	if setup != nil {
		choice.Setup = &referee.SetupChoice{Tigers: valueOr(setup.Tigers, nil), Goats: setup.Goats}
	}
	return choice
}

// refusesVacation turns the API's field round, so that the zero value is the default.
func refusesVacation(vacation *bool) *bool {
	if vacation == nil {
		return nil
	}
	return new(!*vacation)
}

func parsePlayerID(text string) (string, error) {
	id, err := notBlank(text)
	if middleware.MalformedID(id) {
		err = cause.IDMalformed.New("it has characters that no id has; check that you copied it exactly")
	}
	return id, err
}

func notBlank(text string) (string, error) {
	if text = strings.TrimSpace(text); text != "" {
		return text, nil
	}
	return "", cause.FieldEmpty.New("it is empty; fill it in, or leave the field out")
}
