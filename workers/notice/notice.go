// Package notice holds the wording of notices and mails, and decides which events a player needs to be told of.
// It is the server's own package, not an offered API.
package notice

import (
	"cmp"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/models"
)

// Notice is something that needs a player's attention. The zero value means that there is nothing to tell.
type Notice struct {
	Text    string // one plain line, in which what players wrote can't become a link or a mention
	Link    string
	Subject string // of its mail or push; empty if it is only for chat
	Urgent  bool
	Items   []Notice // of a summary, which a mail lists

	Topic   string    // what it is about, such as a game's id: a newer push on a topic replaces the older
	Expires time.Time // when it stops being of use, if that is known

	Limited   bool // a stranger can cause it at will, so it counts against the hourly limit
	Blockable bool // a block between the reader and the event's player stops it
}

// MayMatter reports whether an event can give a notice about its game, which spares reading the game for most.
func MayMatter(event *models.Event, playerID string) bool {
	switch is := event.Type; {
	case is == match.TurnStarted, is == match.TurnReminder:
		return event.Player == playerID
	case approaches(event), is == match.GameClaimed, is == match.GameCancelled && event.Reason == aborted:
		return event.Player != playerID && !event.Repeat
	default:
		return is == match.GameFinished || is == match.GameRuled
	}
}

// approaches reports whether an event is one player addressing another, as opposed to the course of their game.
func approaches(event *models.Event) bool {
	switch event.Type {
	case match.DrawOffered, match.TakebackOffered, match.ChallengeCreated, match.RematchOffered, match.MessageSent, match.PlayerJoined:
		return true
	default:
		return event.Type == match.GameCancelled && event.Reason == declined
	}
}

// Event returns what to tell a player of an event, given the game as it is now, if that still needs their attention.
func (w Writer) Event(event *models.Event, game *models.Game, playerID string, now time.Time) Notice {
	seat, seated := game.SeatOf(playerID)
	if !seated || !MayMatter(event, playerID) {
		return Notice{}
	}
	values := params{
		"Variant": w.variant(game.Game.RuleSet().Variant()), "Opponent": Defuse(game.Names[seat.Other()]),
		"Move": game.LastMove, "Text": Defuse(event.Text),
	}
	n := Notice{Link: w.site.BaseURL + "/g/" + game.ID, Topic: game.ID}
	stillToMove := game.ToMove(seat) && event.Ply != nil && *event.Ply == game.Ply
	var text, subject, detail string
	n.Limited, n.Blockable = approaches(event), approaches(event)
	switch is := event.Type; {
	case is == match.TurnStarted && game.InTournament() && game.Ply == 0: // the round or the challenge has a notice of its own
		return Notice{}
	case is == match.TurnStarted && stillToMove && game.Computer() == "": // the computer answers at once, to somebody who is still there
		text, subject, detail = "turn.after-move", "subject.turn", w.clock(&game.Clock, seat, now)
		if game.LastMove == "" {
			text = "turn.first"
		}
	case is == match.TurnReminder && stillToMove && !game.Clock.AwayUntil[seat].After(now):
		text, subject, detail = "turn.reminder", "subject.reminder", w.clock(&game.Clock, seat, now)
		n.Urgent = true
	case is == match.GameClaimed && stillToMove && !game.Clock.Deadline.IsZero():
		text, subject, detail = "turn.claimed", "subject.claimed", w.clock(&game.Clock, seat, now)
	case is == match.DrawOffered && game.DrawOffer.From(seat.Other()):
		text, subject = "offer.draw", "subject.offer"
	case is == match.TakebackOffered && game.TakebackOffer.From(seat.Other()):
		text, subject = "offer.takeback", "subject.offer"
	case is == match.ChallengeCreated && game.Status == match.Waiting && !game.Joined:
		text, subject, detail = "offer.challenge", "subject.offer", w.houseRules(game.Game.RuleSet())
	case is == match.RematchOffered && game.RematchID == event.RematchID:
		text, subject = "offer.rematch", "subject.offer"
		n.Link, n.Topic = w.site.BaseURL+"/g/"+event.RematchID, event.RematchID
	case is == match.MessageSent && game.Players[seat.Other()] == event.Player: // not from one who has left the room
		text = "chat.message"
	case is == match.PlayerJoined && game.Status == match.Waiting && game.Joined && game.Players[match.Joiner] == event.Player:
		text = "chat.full-room"
	case is == match.GameCancelled && event.Reason == declined:
		text, subject = cmp.Or(declineKeys[event.DeclineReason], "declined.plain"), "subject.declined"
	case is == match.GameCancelled:
		text, subject, n.Limited = "game.aborted", "subject.result", true
	case is == match.GameFinished && !game.Ruled():
		text, subject, n.Limited = resultKey(game, seat), "subject.result", walkover(game, seat)
		if _, change, _ := game.RatingOf(seat); change != nil {
			detail = w.ratingChange(*change)
		}
	case is == match.GameRuled && event.Text == game.RulingNote:
		text, subject, detail = resultKey(game, seat), "subject.ruling", w.note("operator.note", event.Text)
		if game.InTournament() { // its organiser can rule again and again
			detail, n.Limited = w.note("ruling.note", event.Text), true
		}
	default:
		return Notice{}
	}
	if stillToMove {
		n.Expires = game.Clock.Deadline
	}
	n.Text = sentences(w.say(text, values), detail)
	if subject != "" {
		n.Subject = w.say(subject, values)
	}
	return n
}

// VacationEnded returns one notice for all the games in which a player who came back at a time is to move.
func (w Writer) VacationEnded(toMove []*models.Game, playerID string, at time.Time) Notice {
	if len(toMove) == 0 {
		return Notice{}
	}
	var nearest time.Time
	for _, game := range toMove {
		deadline := game.Clock.Deadline
		if seat, _ := game.SeatOf(playerID); game.Clock.AwayUntil[seat].After(at) { // the return has yet to reach this game
			deadline = at.Add(deadline.Sub(game.Clock.AwayUntil[seat]))
		}
		if !deadline.IsZero() && (nearest.IsZero() || deadline.Before(nearest)) {
			nearest = deadline
		}
	}
	return Notice{
		Text: sentences(w.say("vacation.ended", params{"Count": len(toMove)}), w.deadline("vacation.deadline", nearest)),
		Link: w.site.BaseURL + "/", Subject: w.say("subject.vacation", nil), Topic: "vacation",
	}
}

// Test returns the notice that tries out a webhook.
func (w Writer) Test() Notice {
	return Notice{Text: w.say("chat.test", nil), Link: w.site.BaseURL + "/"}
}

var variantKeys = map[string]string{"bagh-chal": "variant.bagh-chal", "puli-meka": "variant.puli-meka"}

func (w Writer) variant(v *engine.Variant) string {
	if key, known := variantKeys[v.ID()]; known {
		return w.say(key, nil)
	}
	return v.Name()
}

// houseRules is empty for a game without a setup.
func (w Writer) houseRules(rules *engine.RuleSet) string {
	setup, derived := rules.Variant().Setup()
	if !derived {
		return ""
	}
	return w.say("offer.house-rules", params{"Tigers": len(setup.Tigers), "Goats": setup.Goats, "Target": rules.Rules().CapturesToWin})
}

func sentences(first, optional string) string { return strings.TrimSpace(first + " " + optional) }

// clock says how long the mover has. It gives no date for a paused clock, whose deadline assumes the longest vacation.
func (w Writer) clock(clock *match.Clock, mover match.Seat, now time.Time) string {
	const day = 24 * time.Hour
	switch left := clock.Deadline.Sub(clock.AwayUntil[mover]); {
	case !clock.AwayUntil[mover].After(now):
		return w.deadline("clock.deadline", clock.Deadline)
	case left >= 2*day:
		return w.say("clock.paused-days", params{"Count": int(left / day)})
	case left >= time.Hour:
		return w.say("clock.paused-hours", params{"Count": int(left / time.Hour)})
	default:
		return w.say("clock.paused-minutes", params{"Count": int(left / time.Minute)})
	}
}

func (w Writer) deadline(key string, at time.Time) string {
	if at.IsZero() {
		return ""
	}
	return w.say(key, params{"Deadline": w.formatTime("layout.deadline", at)})
}
