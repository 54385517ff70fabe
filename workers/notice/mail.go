package notice

import (
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/models"
)

// Mail is the text of a mail.
type Mail struct{ Subject, Body string }

func newMail(subject string, paragraphs ...string) Mail {
	return Mail{Subject: subject, Body: strings.Join(paragraphs, "\n\n") + "\n"}
}

// NoticeMail returns the mail for a notice that has a subject.
func (w Writer) NoticeMail(n Notice, unsubscribeCode string) Mail {
	paragraphs := []string{n.Text, n.Link}
	for _, item := range n.Items {
		paragraphs = append(paragraphs, item.Text+"\n"+item.Link)
	}
	return newMail(n.Subject, append(paragraphs,
		w.say("mail.unsubscribe", nil), w.codeInstructions(unsubscribeCode, "/unsubscribe", "/v1/email/unsubscribe"))...)
}

// AuthMail returns a confirmation or sign-in mail. It must have at least one code.
func (w Writer) AuthMail(auth *models.AuthMail) Mail {
	host := w.site.Host
	if auth.Purpose == models.Confirmation {
		requester := auth.Codes[0]
		return newMail(w.say("subject.confirm", params{"Host": host}),
			w.say("confirm.request", params{"Name": Defuse(requester.Player.Name), "Host": host, "Count": int(auth.Lifetime.Hours())}),
			w.codeInstructions(requester.Code, "/confirm", "/v1/email/confirm"),
			w.say("confirm.ignore", nil))
	}
	paragraphs := []string{w.say("sign-in.request", params{"Host": host, "Count": int(auth.Lifetime.Minutes())})}
	for _, account := range auth.Codes {
		paragraphs = append(paragraphs,
			w.say("sign-in.player", params{"Name": Defuse(account.Player.Name), "Date": w.formatTime("layout.date", account.Player.CreatedAt)}),
			w.codeInstructions(account.Code, "/sign-in", "/v1/sign-ins/redeem"))
	}
	return newMail(w.say("subject.sign-in", params{"Host": host}), append(paragraphs, w.say("sign-in.ignore", nil))...)
}

// codeInstructions puts the code in the link's fragment, which reaches no log, and which a link scanner's GET can't use up.
func (w Writer) codeInstructions(code, page, route string) string {
	command := fmt.Sprintf(`curl -s %s -d '{"code":"%s"}'`, w.site.BaseURL+route, code)
	return fmt.Sprintf("  %s#%s\n\n  %s\n  %s", w.site.BaseURL+page, code,
		w.say("mail.code", params{"Code": code}), w.say("mail.terminal", params{"Command": command}))
}
