package handlers_test

import "github.com/tigergoat/tigergoat/engine/puzzle"

// everyMoveWins is the terms of a game that the tigers end with any move, so that a search of it takes no time.
const everyMoveWins = `"variant":"puli-meka","rules":{"compulsory_capture":true},"position":"T/XXGXXX/XXXGXX/XXXXXX/TGXT t @7 c5"`

var (
	deniedToken   = denial{401, "unauthenticated"}
	deniedScope   = denial{403, "insufficient-scope"}
	deniedBanned  = denial{403, "banned"}
	deniedSeat    = denial{403, "not-a-player"}
	deniedCreator = denial{403, "not-the-creator"}
	deniedConsent = denial{403, "not-accepted"}
	deniedInvite  = denial{403, "bad-invite"}
	deniedUnknown = denial{404, "not-found"}
)

// Who may do what. These are written out, not read from the spec as the server's are, so that a slip there fails a test.
var (
	ignoresTokens = access{}
	anyoneReads   = access{byBanned: deniedBanned, byAdmin: deniedToken} // the admin token names no player
	anyoneWrites  = anyoneReads.but(deniedScope, byReadOnly)
	playerReads   = anyoneReads.but(deniedToken, byNobody)
	playerWrites  = playerReads.but(deniedScope, byReadOnly)
	seatReads     = playerReads.but(deniedSeat, byStranger)
	seatWrites    = playerWrites.but(deniedSeat, byStranger)
	creatorOnly   = playerWrites.but(deniedCreator, byStranger, byOpponent, byBlocked)
	fullOnly      = playerWrites.but(deniedScope, byPlay)
	ownerOnly     = fullOnly.but(deniedUnknown, byStranger, byOpponent, byBlocked)
	operatorOnly  = access{byNobody: deniedToken, byBanned: deniedBanned}.but(deniedScope, byStranger, byReadOnly, byPlay, byFull, byOpponent, byBlocked)
)

// callersTable has a row or more for each operation in the spec: the request, its body, the status of a success,
// and who is refused. scene.makeProp says what each $name stands for.
var callersTable = []callersRow{
	callRow("GET /openapi.yaml", "", 200, ignoresTokens),
	callRow("GET /openapi.json", "", 200, ignoresTokens),
	callRow("GET /docs", "", 200, ignoresTokens),
	callRow("GET /healthz", "", 200, ignoresTokens),
	callRow("GET /readyz", "", 200, ignoresTokens),
	callRow("GET /v1/variants", "", 200, ignoresTokens),

	// Players and tokens
	callRow("POST /v1/players", `{"name":"Mina"}`, 201, anyoneWrites),
	callRow("GET /v1/me", "", 200, playerReads),
	callRow("PATCH /v1/me", `{"name":"Goatherd"}`, 200, playerWrites),
	callRow("PATCH /v1/me", `{"handle":""}`, 200, fullOnly).given("handle"),
	callRow("DELETE /v1/me", "", 204, fullOnly),
	callRow("GET /v1/me/export", "", 200, fullOnly).given("game"),
	callRow("GET /v1/me/tokens", "", 200, fullOnly),
	callRow("POST /v1/me/tokens", `{"scope":"full"}`, 201, fullOnly),
	callRow("DELETE /v1/me/tokens/$token", "", 204, ownerOnly),

	// Rooms
	callRow("GET /v1/games", "", 200, anyoneReads),
	callRow("POST /v1/games", `{"variant":"bagh-chal"}`, 201, anyoneWrites),
	callRow("POST /v1/games", `{"variant":"bagh-chal","opponent":"$asha"}`, 201,
		anyoneWrites.but(deniedConsent, byBlocked).but(denial{422, "invalid-request"}, byPlay, byFull)),
	callRow("GET /v1/me/games", "", 200, playerReads).given("game"),
	callRow("GET /v1/games/$game", "", 200, anyoneReads),
	callRow("PATCH /v1/games/$fullRoom", `{"side":"tigers"}`, 200, creatorOnly),
	callRow("POST /v1/games/$room/check-invite", `{"invite":"$invite"}`, 204, anyoneReads.but(deniedConsent, byBlocked)),
	callRow("POST /v1/games/$room/join", `{"invite":"$invite"}`, 200, anyoneWrites.but(deniedConsent, byBlocked)),
	callRow("POST /v1/games/$room/join", "", 200, anyoneWrites.but(deniedInvite, byNobody, byStranger, byOpponent, byBlocked)),
	callRow("POST /v1/games/$fullRoom/start", "", 200, creatorOnly),
	callRow("POST /v1/games/$game/leave", "", 200, seatWrites),
	callRow("POST /v1/games/$room/leave", "", 200, seatWrites.but(deniedSeat, byOpponent, byBlocked)),
	callRow("POST /v1/games/$finishedGame/rematch", "", 201, seatWrites.but(deniedConsent, byBlocked)),

	// Play, which goes on after a block
	callRow("GET /v1/games/$gameUnderWay/moves", "", 200, anyoneReads),
	callRow("POST /v1/games/$game/moves", `{"move":"c3"}`, 200, seatWrites.but(denial{409, "not-your-turn"}, byOpponent, byBlocked)),
	callRow("POST /v1/games/$gameAwaitingRavi/moves", `{"move":"a1-b1"}`, 200, seatWrites.but(denial{409, "not-your-turn"}, byPlay, byFull)),
	callRow("GET /v1/games/$game/wait?after_version=0", "", 200, anyoneReads),
	callRow("POST /v1/games/$game/draw", `{"action":"offer"}`, 200, seatWrites),
	callRow("POST /v1/games/$game/resign", "", 200, seatWrites),
	callRow("POST /v1/games/$game/abort", "", 200, seatWrites),
	callRow("POST /v1/games/$gameLeftByRavi/claim", "", 200, seatWrites.but(denial{409, "too-early"}, byOpponent, byBlocked)),

	// Correspondence
	callRow("GET /v1/games/$game/conditional-moves", "", 200, seatReads),
	callRow("PUT /v1/games/$game/conditional-moves", `{"ply":0,"lines":[]}`, 200, seatWrites),
	callRow("POST /v1/games/$gameUnderWay/takeback", `{"action":"offer"}`, 200, seatWrites),
	callRow("POST /v1/games/$game/extend", `{"time":"1d"}`, 200, seatWrites),
	callRow("GET /v1/games/$gameWithMessage/messages", "", 200, seatReads),
	callRow("POST /v1/games/$game/messages", `{"text":"Hello"}`, 201, seatWrites.but(deniedConsent, byBlocked)),
	callRow("POST /v1/games/$gameWithMessage/messages/read", "", 200, seatWrites),
	callRow("GET /v1/me/vacation", "", 200, playerReads),
	callRow("PUT /v1/me/vacation", "", 200, playerWrites),
	callRow("DELETE /v1/me/vacation", "", 200, playerWrites).given("vacation"),

	// Events
	callRow("GET /v1/me/events", "", 200, playerReads).given("game"),
	callRow("GET /v1/me/stream", "", 200, playerReads),
	callRow("GET /v1/me/inbox", "", 200, playerReads),
	callRow("GET /v1/me/inbox/stream", "", 200, playerReads),
	callRow("GET /v1/games/$game/events", "", 200, anyoneReads),
	callRow("GET /v1/games/$game/stream", "", 200, anyoneReads),

	// Notices. A mailed code is its own proof.
	callRow("GET /v1/me/webhooks", "", 200, fullOnly).given("webhook"),
	callRow("POST /v1/me/webhooks", `{"url":"$receiver"}`, 201, fullOnly),
	callRow("DELETE /v1/me/webhooks/$webhook", "", 204, ownerOnly),
	callRow("POST /v1/me/webhooks/$webhook/test", "", 200, ownerOnly),
	callRow("GET /v1/push-key", "", 200, anyoneReads),
	callRow("GET /v1/me/push", "", 200, fullOnly).given("pushSubscription"),
	callRow("POST /v1/me/push", "$browser", 201, fullOnly),
	callRow("DELETE /v1/me/push/$pushSubscription", "", 204, ownerOnly),
	callRow("GET /v1/me/email", "", 200, ownerOnly).given("confirmedAddress"),
	callRow("PUT /v1/me/email", `{"email":"$address"}`, 200, fullOnly),
	callRow("DELETE /v1/me/email", "", 204, fullOnly).given("confirmedAddress"),
	callRow("POST /v1/email/confirm", `{"code":"$confirmationCode"}`, 200, anyoneWrites),
	callRow("POST /v1/email/unsubscribe", `{"code":"$unsubscribeCode"}`, 204, anyoneWrites),
	callRow("POST /v1/sign-ins", `{"email":"$address"}`, 202, anyoneWrites),
	callRow("POST /v1/sign-ins/redeem", `{"code":"$signInCode"}`, 201, anyoneWrites),

	// Strangers
	callRow("GET /v1/players?q=asha", "", 200, anyoneReads).given("handle"),
	callRow("GET /v1/players/$handle", "", 200, anyoneReads),
	callRow("GET /v1/players/$handle/games", "", 200, anyoneReads),
	callRow("GET /v1/bots", "", 200, anyoneReads),
	callRow("GET /v1/me/opponents", "", 200, playerReads).given("game"),
	callRow("GET /v1/me/blocks", "", 200, playerReads).given("blockedThird"),
	callRow("PUT /v1/me/blocks/$third", "", 204, playerWrites),
	callRow("DELETE /v1/me/blocks/$blockedThird", "", 204, playerWrites),
	callRow("POST /v1/reports", `{"player":"$third","text":"Rude"}`, 201, playerWrites),

	// Ratings
	callRow("GET /v1/players/$handle/ratings", "", 200, anyoneReads),
	callRow("GET /v1/leaderboards/bagh-chal", "", 200, anyoneReads),

	// Tournaments, which Asha organises
	callRow("GET /v1/tournaments", "", 200, anyoneReads).given("cup"),
	callRow("POST /v1/tournaments", `{"name":"Cup","format":"swiss","variant":"bagh-chal","turn_time":"1d"}`, 201, anyoneWrites),
	callRow("GET /v1/me/tournaments", "", 200, playerReads).given("cup"),
	callRow("GET /v1/tournaments/$cup", "", 200, anyoneReads),
	callRow("PATCH /v1/tournaments/$cup", `{"name":"Spring cup"}`, 200, creatorOnly),
	callRow("DELETE /v1/tournaments/$cup", "", 204, creatorOnly),
	callRow("POST /v1/tournaments/$cup/join", `{"invite":"$cupInvite"}`, 200, anyoneWrites.but(deniedConsent, byBlocked)),
	callRow("POST /v1/tournaments/$cup/join", "", 200, anyoneWrites.but(deniedInvite, byNobody, byStranger, byOpponent, byBlocked)),
	callRow("POST /v1/tournaments/$fullCup/start", "", 200, creatorOnly),
	callRow("POST /v1/tournaments/$runningCup/leave", "", 200, playerWrites), // a stranger is out already, as after a lost answer
	callRow("POST /v1/tournaments/$fullCup/remove", `{"player":"$ravi"}`, 200, creatorOnly),
	callRow("POST /v1/tournaments/$runningCup/rulings", `{"game_id":"$cupGame","result":"void","note":"No network"}`, 200, creatorOnly),
	callRow("POST /v1/tournaments/$ladder/challenges", `{"opponent":"$third"}`, 201, seatWrites),
	callRow("GET /v1/tournaments/$runningCup/standings", "", 200, anyoneReads),
	callRow("GET /v1/tournaments/$runningCup/standings.csv", "", 200, anyoneReads),
	callRow("GET /v1/tournaments/$runningCup/matches", "", 200, anyoneReads),
	callRow("GET /v1/tournaments/$runningCup/games", "", 200, anyoneReads),
	callRow("GET /v1/tournaments/$runningCup/records", "", 200, anyoneReads),
	callRow("POST /v1/games/$cupGame/moves", `{"move":"c3"}`, 200, seatWrites.but(denial{409, "not-your-turn"}, byOpponent, byBlocked)),

	// The operator
	callRow("GET /v1/admin/stats", "", 200, operatorOnly),
	callRow("GET /v1/admin/log", "", 200, operatorOnly),
	callRow("GET /v1/admin/reports", "", 200, operatorOnly).given("report"),
	callRow("POST /v1/admin/reports/$report/close", `{"note":"Seen"}`, 200, operatorOnly),
	callRow("GET /v1/admin/players", "", 200, operatorOnly),
	callRow("GET /v1/admin/players/$asha", "", 200, operatorOnly),
	callRow("GET /v1/admin/players/$asha/games", "", 200, operatorOnly).given("game"),
	callRow("GET /v1/admin/players/$asha/accuracy", "", 200, operatorOnly).given("finishedGame"),
	callRow("POST /v1/admin/players/$third/ban", `{"note":"Spam"}`, 200, operatorOnly),
	callRow("POST /v1/admin/players/$bannedThird/unban", `{"note":"Sorry"}`, 200, operatorOnly),
	callRow("POST /v1/admin/players/$asha/rename", `{"name":"Guest","note":"Rude"}`, 200, operatorOnly),
	callRow("POST /v1/admin/players/$asha/recovery", `{"note":"Lost her phone"}`, 201, operatorOnly),
	callRow("POST /v1/admin/games/$game/ruling", `{"result":"goats","note":"Agreed"}`, 200, operatorOnly),

	// Study
	callRow("GET /v1/games/$game/board.txt", "", 200, anyoneReads),
	callRow("GET /v1/games/$game/board.svg", "", 200, anyoneReads),
	callRow("GET /v1/games/$game/board.png", "", 200, anyoneReads),
	callRow("GET /v1/games/$game/record", "", 200, anyoneReads),
	callRow("GET /v1/games/$finishedGame/review", "", 200, anyoneReads),
	callRow("GET /v1/me/records", "", 200, playerReads).given("game"),
	callRow("POST /v1/review", `{`+everyMoveWins+`,"record":"c0xc2"}`, 200, anyoneReads),
	callRow("POST /v1/replay", `{"record":"1. c3 a1-b2"}`, 200, anyoneReads),
	callRow("POST /v1/analysis", `{`+everyMoveWins+`}`, 200, anyoneReads),

	// Puzzles
	callRow("GET /v1/puzzles?limit=1", "", 200, ignoresTokens),
	callRow("GET /v1/puzzles/daily", "", 200, ignoresTokens),
	callRow("GET /v1/puzzles/"+puzzle.All()[0].ID, "", 200, ignoresTokens),
	callRow("POST /v1/puzzles/"+puzzle.All()[0].ID+"/attempt", `{"reveal":"hint"}`, 200, ignoresTokens),
}
