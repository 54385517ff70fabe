package notice

import (
	"cmp"

	"github.com/tigergoat/tigergoat/models"
)

// tournament words an inbox event about a tournament. Anyone can organise one, so all count against the hourly limit.
func (w Writer) tournament(event *models.InboxEvent) Notice {
	values := params{"Name": Defuse(event.TournamentName), "Round": event.Round, "Rank": event.Rank}
	var text, subject, detail string
	switch event.Type {
	case models.TournamentRound:
		text, subject = "round.bye", "subject.round"
		if event.Games > 0 {
			text, detail = "round.paired", w.say("round.games", params{"Count": event.Games})
			detail = sentences(detail, w.deadline("round.starts", event.StartsAt))
		}
	case models.TournamentEnded:
		text, subject = "tournament.over", "subject.tournament-over"
		if event.Rank > 0 {
			detail = w.say("tournament.rank", values)
		}
	case models.TournamentCalledOff:
		text, subject = cmp.Or(calledOffKeys[event.Reason], "called-off.plain"), "subject.called-off"
	case models.TournamentLeft:
		text, subject = cmp.Or(outKeys[event.Reason], "out.plain"), "subject.out"
	case models.LadderChallenged:
		text, subject = "ladder.defend", "subject.ladder-challenge"
	case models.LadderMoved:
		text, subject = "ladder.place", "subject.ladder-place"
	default: // from a newer server on the same database
		return Notice{}
	}
	return Notice{
		Text: sentences(w.say(text, values), detail), Link: w.site.BaseURL + "/t/" + event.TournamentID,
		Subject: w.say(subject, values), Topic: event.TournamentID, Limited: true,
	}
}

var calledOffKeys = map[string]string{"too-few-players": "called-off.too-few-players", "expired": "called-off.expired"}

// outKeys has the sentence for each reason for which a player is out of a tournament.
var outKeys = map[string]string{
	"removed": "out.removed", "no-show": "out.no-show", "idle": "out.idle", "eliminated": "out.eliminated", "too-many-games": "out.too-many-games",
}
