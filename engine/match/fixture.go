package match

import "time"

// Fixture is a game's place in a tournament. It is zero for any other game.
type Fixture struct {
	TournamentID string
	Round        int // 0 in a ladder
}

// InTournament reports whether the game belongs to a tournament.
func (m *Match) InTournament() bool { return m.Fixture.TournamentID != "" }

// BeginFixture seats two players in a tournament's game, and starts it. Of the terms it takes the rules, the clock and Rated.
// Nothing may hold up the round, so the game has no takebacks and no vacation pauses it.
func BeginFixture(id string, fixture Fixture, goats, tigers string, terms Terms, now time.Time) Change {
	game := terms.Rules.NewGame(terms.Rules.Start())
	s := &step{now: now, Match: Match{
		ID: id, Players: [2]string{goats, tigers}, Reserved: true, Joined: true, Side: PlayGoats,
		AutoStart: true, NoVacation: true, NoTakebacks: true, Public: true, Rated: terms.Rated, Fixture: fixture,
		Game: game, Start: game.Position(), Clock: Clock{TimeControl: terms.Time}, CreatedAt: now,
	}}
	s.emitPublic(Event{Type: GameCreated})
	s.start(Creator, Opening{})
	s.bumpVersion()
	return Change{Match: s.Match, Events: s.events, Changed: true}
}
