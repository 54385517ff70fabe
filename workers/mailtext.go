package workers

import (
	"fmt"
	"strings"

	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/workers/internal/notice"
)

// noticeSubjects lists the kinds of notice that are worth a mail. Each takes the opponent's name.
var noticeSubjects = map[notice.Kind]string{
	notice.Turn:     "Your turn against %s",
	notice.Reminder: "Your time is running out against %s",
	notice.Offer:    "An offer from %s",
	notice.Result:   "Your game against %s is over",
}

func (m *Mailer) wordNotice(news notice.Notice, opponent, unsubscribeCode string) (subject, body string) {
	return fmt.Sprintf(noticeSubjects[news.Kind], notice.Defuse(opponent)),
		fmt.Sprintf("%s\n\n%s\n\nTo stop these mails:\n\n%s", news.Text, news.Link, m.waysToUse(unsubscribeCode, "/unsubscribe", "/v1/email/unsubscribe"))
}

func (m *Mailer) wordLetter(letter *models.Letter) (subject, body string) {
	if letter.Purpose == models.Confirmation {
		asker := letter.Codes[0]
		return "Confirm your address for " + m.host, fmt.Sprintf(
			"The player \"%s\" wants mail about their games at %s sent to this address. If that is you, confirm within %.0f hours:\n\n"+
				"%s\nIf it isn't, ignore this mail, and no notices will follow.\n",
			notice.Defuse(asker.Player.Name), m.host, models.ConfirmationLifetime.Hours(), m.waysToUse(asker.Code, "/confirm", "/v1/email/confirm"))
	}
	var text strings.Builder
	fmt.Fprintf(&text, "Somebody asked to sign in at %s with this address. A link works once, within %.0f minutes. Don't pass it on.\n\n",
		m.host, models.SignInLifetime.Minutes())
	for _, holder := range letter.Codes {
		fmt.Fprintf(&text, "To sign in as \"%s\", a player since %s:\n\n%s\n", notice.Defuse(holder.Player.Name),
			holder.Player.CreatedAt.Format("2 Jan 2006"), m.waysToUse(holder.Code, "/sign-in", "/v1/sign-ins/redeem"))
	}
	return "Sign in at " + m.host, text.String() + "If you didn't ask, ignore this mail.\n"
}

// waysToUse puts the code in the link's fragment, which reaches no log, and which a link scanner's GET can't use up.
func (m *Mailer) waysToUse(code, page, route string) string {
	return fmt.Sprintf("  %[1]s%[2]s#%[4]s\n\n  Code: %[4]s\n  In a terminal: curl -s %[1]s%[3]s -d '{\"code\":\"%[4]s\"}'\n",
		m.options.BaseURL, page, route, code)
}
