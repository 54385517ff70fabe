package notice

import (
	"github.com/tigergoat/tigergoat/models"
)

// Inbox returns what to tell a player of an event that belongs to no game.
func (w Writer) Inbox(event *models.InboxEvent) Notice {
	if event.TournamentID != "" {
		return w.tournament(event)
	}
	keys, known := inboxKeys[event.Type]
	if !known { // from a newer server on the same database
		return Notice{}
	}
	values := params{"Host": w.site.Host}
	return Notice{
		Text: sentences(w.say(keys.text, values), w.note("operator.note", event.Note)), Link: w.site.BaseURL + keys.page,
		Subject: w.say(keys.subject, values), Topic: event.Type,
	}
}

var inboxKeys = map[string]struct{ text, subject, page string }{
	models.ReportClosed:    {"inbox.report-closed", "subject.report-closed", "/"},
	models.PlayerRenamed:   {"inbox.renamed", "subject.renamed", "/settings"},
	models.PlayerUnbanned:  {"inbox.unbanned", "subject.unbanned", "/"},
	models.PlayerRecovered: {"inbox.recovered", "subject.recovered", "/settings"},
}

// note quotes what the operator or an organiser wrote, if anything.
func (w Writer) note(key, text string) string {
	if text == "" {
		return ""
	}
	return w.say(key, params{"Text": Defuse(text)})
}
