package play

import (
	"context"
	"slices"

	"github.com/tigergoat/tigergoat/cmd/internal/client"
	"github.com/tigergoat/tigergoat/cmd/internal/terminal"
)

// showUnread shows what the opponent wrote while the player was away.
func (t *table) showUnread(ctx context.Context) error {
	unread := 0
	for _, player := range t.current.Players {
		unread += player.Unread
	}
	if unread == 0 {
		return nil
	}
	var theirs []client.Event
	for message, err := range client.List[client.Event](ctx, t.server.Client, client.GamePath(t.current.ID)+"/messages", nil) {
		if err != nil {
			return err
		}
		if message.PlayerID != t.me.ID {
			theirs = append(theirs, message)
		}
	}
	return t.showMessages(ctx, theirs[max(0, len(theirs)-unread):]...)
}

func (t *table) showMessages(ctx context.Context, messages ...client.Event) error {
	messages = slices.DeleteFunc(messages, func(m client.Event) bool { return m.PlayerID == t.me.ID || t.heard[m.ID] || m.Text == "" })
	for _, message := range messages {
		t.heard[message.ID] = true
		t.console.Say(terminal.Notice, "Message from "+t.current.rival()+": "+message.Text)
	}
	// A script's output may be read by nobody, so its messages stay unread.
	if len(messages) == 0 || !t.console.Interactive() {
		return nil
	}
	body := map[string]string{"through": messages[len(messages)-1].ID}
	err := t.server.Post(ctx, client.GamePath(t.current.ID)+"/messages/read", body, nil)
	if client.HasCode(err, "insufficient-scope") {
		return nil
	}
	return err
}

func (t *table) say(ctx context.Context, text string) error {
	if text == "" {
		return refusal("Write the message after the word, as in: say Good luck!")
	}
	if err := t.server.Post(ctx, client.GamePath(t.current.ID)+"/messages", map[string]string{"text": text}, nil); err != nil {
		return err
	}
	t.console.Say(terminal.Plain, "Sent to "+t.current.rival()+": "+text)
	return nil
}
