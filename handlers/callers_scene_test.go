package handlers_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/handlers"
	"github.com/tigergoat/tigergoat/models/dbtest"
	"github.com/tigergoat/tigergoat/workers/delivery/mailtest"
)

const stageAdminToken = "an-admin-token-of-32-characters-or-more"

// stage is a server with everything turned on: mail, webhooks and the admin routes.
type stage struct {
	mailHarness
	hooks    *hookRig
	contents func(testing.TB) []string
	scenes   int
}

func newStage(t *testing.T) *stage {
	hooks := newHookRig(t, withMailSending, withServer(func(o *handlers.Options) { o.AdminToken = stageAdminToken }))
	return &stage{
		mailHarness: mailHarness{hooks.harness, mailtest.Start(t, mailtest.Options{}), mailBaseURL},
		hooks:       hooks, contents: dbtest.Contents(t, hooks.database),
	}
}

// run has the stage report to a subtest.
func (s *stage) run(name string, test func()) (passed bool) {
	parent := s.t
	defer func() { s.t = parent }()
	return parent.Run(name, func(t *testing.T) {
		s.t = t
		test()
	})
}

// scene is two new players, and the props that have been asked for so far.
type scene struct {
	*stage
	asha, ravi player
	number     int
	props      map[string]string
}

func (s *stage) newScene() *scene {
	s.scenes++
	return &scene{stage: s, asha: s.player("Asha"), ravi: s.player("Ravi"), number: s.scenes, props: map[string]string{}}
}

func (s *scene) tokenOf(caller callerKind) string {
	switch caller {
	case byNobody:
		return anonymous
	case byStranger:
		return s.player("Stranger").Token
	case byAdmin:
		return stageAdminToken
	case byReadOnly:
		return s.createToken(s.asha.Token, `{"read_only":true}`).Token
	case byPlay:
		return s.createToken(s.asha.Token, `{"scope":"play"}`).Token
	case byOpponent:
		return s.ravi.Token
	case byBlocked:
		s.block(s.asha.Token, s.ravi.ID).is(http.StatusNoContent)
		return s.ravi.Token
	case byBanned:
		s.banned(s.asha)
	}
	return s.asha.Token
}

// prop returns the id or text that a name stands for, and makes the thing if the scene lacks it.
func (s *scene) prop(name string) string {
	if s.props[name] == "" {
		s.props[name] = s.makeProp(name)
	}
	return s.props[name]
}

func (s *scene) makeProp(name string) string {
	asha, ravi := s.asha.Token, s.ravi.Token
	running := func(terms string, moves ...string) table { // Asha has the goats
		g := s.startGameBetween(asha, ravi, terms)
		for i, move := range moves {
			g.move([]string{asha, ravi}[i%2], move).ok()
		}
		return g
	}
	switch name {
	case "asha":
		return s.asha.ID
	case "ravi":
		return s.ravi.ID
	case "third":
		return s.player("Mina").ID
	case "blockedThird":
		s.block(asha, s.prop("third")).is(http.StatusNoContent)
		return s.prop("third")
	case "bannedThird":
		return s.banned(s.player("Mina"))
	case "handle":
		handle := fmt.Sprint("asha-", s.number)
		s.askForHandle(s.asha, handle).ok()
		return "@" + handle

	case "room":
		room := s.createGame(asha, "")
		s.props["invite"] = room.Invite
		return room.ID
	case "invite":
		s.prop("room")
		return s.props["invite"]
	case "fullRoom":
		return s.post(s.createGame(asha, `{"listed":true,"auto_start":false}`).path("/join"), ravi, "").game().ID
	case "game": // timed, with Asha to make the first move
		return running(`{"turn_time":"3d"}`).ID
	case "gameUnderWay": // both have moved
		return running("", "c3", "a1-b1").ID
	case "gameAwaitingRavi":
		return running("", "c3").ID
	case "gameLeftByRavi":
		defer s.advance(day)
		return s.prop("gameAwaitingRavi")
	case "gameWithMessage":
		g := running("")
		g.act(ravi, "messages", `{"text":"Good luck"}`).is(http.StatusCreated)
		return g.ID
	case "finishedGame":
		return s.finishedGameBetween(s.asha, s.ravi).ID

	case "cup":
		c := s.createTournament(asha, "")
		s.props["cupInvite"] = c.Invite
		return c.ID
	case "cupInvite":
		s.prop("cup")
		return s.props["cupInvite"]
	case "fullCup":
		return s.cupOf("", s.asha, s.ravi).ID
	case "runningCup":
		return s.post("/v1/tournaments/"+s.prop("fullCup")+"/start", asha, "").tournament().ID
	case "cupGame": // Asha has the goats
		return list[tournamentMatch](s.harness, "/v1/tournaments/"+s.prop("runningCup")+"/matches", anonymous)[0].GameIDs[0]
	case "ladder": // with the third player on top
		third := s.player("Mina")
		s.props["third"] = third.ID
		return s.cupOf(`{"format":"ladder"}`, third, s.asha, s.ravi).act(asha, "start", "").tournament().ID

	case "token":
		return s.createToken(asha, "").ID
	case "receiver":
		return s.hooks.url
	case "webhook":
		return s.hooks.create(asha, "standard").ID
	case "browser":
		return s.hooks.newBrowser().subscription()
	case "pushSubscription":
		return s.hooks.subscribe(asha).id
	case "vacation":
		return s.do(http.MethodPut, "/v1/me/vacation", asha, "").ok().body
	case "report":
		return decode[struct{ ID string }](s.post("/v1/reports", ravi, object("player", s.asha.ID, "text", "Rude")).is(http.StatusCreated)).ID

	case "address":
		return fmt.Sprintf("asha%d@example.org", s.number)
	case "confirmationCode":
		s.setEmail(asha, s.prop("address")).ok()
		return s.mailedCode("/confirm")
	case "confirmedAddress":
		s.confirm(s.prop("confirmationCode")).ok()
		return s.prop("address")
	case "signInCode":
		s.requestSignIn(s.prop("confirmedAddress")).is(http.StatusAccepted)
		return s.mailedCode("/sign-in")
	case "unsubscribeCode":
		s.prop("confirmedAddress")
		s.prop("game")
		return s.mailedCode("/unsubscribe")
	}
	require.FailNow(s.t, "no prop is called "+name)
	return ""
}

// cupOf returns a tournament of Asha's, which the players have joined.
func (s *scene) cupOf(body string, players ...player) cup {
	c := s.createTournament(s.asha.Token, body)
	for _, p := range players {
		c.join(p.Token).ok()
	}
	return c
}

func (s *scene) banned(p player) (id string) {
	s.post("/v1/admin/players/"+p.ID+"/ban", stageAdminToken, `{"note":"Spam"}`).ok()
	return p.ID
}

// mailedCode passes over the mail of earlier scenes.
func (s *scene) mailedCode(page string) string {
	for _, mail := range s.mails() {
		if codes := mail.Codes(page); mail.To == s.prop("address") && len(codes) > 0 {
			return codes[0]
		}
	}
	require.FailNow(s.t, "Asha got no mail with a link to "+page)
	return ""
}
