package handlers

import (
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/handlers/internal/api"
	"github.com/tigergoat/tigergoat/handlers/internal/input"
	"github.com/tigergoat/tigergoat/models"
)

var parseFormat = oneOf(tournament.RoundRobin, tournament.Swiss, tournament.Ladder)

// parseTournamentTerms fails if anything in the form is at fault.
func parseTournamentTerms(f *form, body api.CreateTournamentRequest) (terms models.TournamentTerms, err error) {
	terms.Format = valueOr(field(f, "/format", &body.Format, parseFormat), "")
	terms.Bots, terms.Games.Rated = valueOr(body.Bots, false), valueOr(body.Rated, false)
	faults := len(f.faults)
	terms.Games.Time = valueOr(parseTimeControl(f, body.TurnTime, body.TimeBank), match.TimeControl{})
	if terms.Games.Time == (match.TimeControl{}) && len(f.faults) == faults {
		f.addError("/turn_time", cause.TournamentNeedsClock.New(`a tournament needs a clock, so that nobody can hold it up; give a turn_time such as "1d", or a time_bank`))
	}
	if terms.Games.Rules, err = parseRuleSet(f, body.Variant, body.Rules, body.Setup); err != nil {
		return terms, err
	}
	if terms.Games.Rated {
		err = match.CheckRated(terms.Games.Rules, terms.Games.Time)
	}
	return terms, err
}

func parseTournamentSettings(f *form, body api.UpdateTournamentRequest) models.TournamentSettings {
	return models.TournamentSettings{
		Name:       field(f, "/name", body.Name, input.Title),
		Listed:     body.Listed,
		StartsAt:   field(f, "/starts_at", body.StartsAt, parseStart),
		MaxPlayers: countBetween(f, "/max_players", body.MaxPlayers, 2, models.MaxField),
		Rounds:     countOrNone(f, "/rounds", body.Rounds, 1, models.MaxRounds),
		GroupSize:  countOrNone(f, "/group_size", body.GroupSize, 3, models.MaxGroupSize),
	}
}

// parseStart returns the zero time for an empty text.
func parseStart(text string) (time.Time, error) {
	if strings.TrimSpace(text) == "" {
		return time.Time{}, nil
	}
	return input.Time(text)
}

func countBetween(f *form, pointer string, count *int, least, most int) *int {
	if count != nil && (*count < least || *count > most) {
		f.addError(pointer, cause.CountOutOfRange(least, most).New("%d is out of range; give from %d to %d", *count, least, most))
	}
	return count
}

// countOrNone also takes 0, which brings back the default.
func countOrNone(f *form, pointer string, count *int, least, most int) *int {
	if valueOr(count, 0) == 0 {
		return count
	}
	return countBetween(f, pointer, count, least, most)
}
