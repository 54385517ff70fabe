package models

import (
	"cmp"
	"crypto/subtle"
	"strings"
	"time"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	// MaxField is how many players a tournament may have.
	MaxField = 500
	// MaxRounds is how many rounds a Swiss may have.
	MaxRounds = 20
	// MaxGroupSize is how many players may all meet each other in a round robin.
	MaxGroupSize = 20
	// MaxOrganised is how many unfinished tournaments one player may organise.
	MaxOrganised = 10

	// openLifetime is how long after its creation a tournament must have started.
	openLifetime = 90 * 24 * time.Hour
)

// TournamentTerms are what a tournament is fixed to from its creation.
type TournamentTerms struct {
	Format tournament.Format
	Games  match.Terms // the rules, the clock and Rated
	Bots   bool
}

// TournamentSettings are what its organiser may change. Nil fields stay as they are.
type TournamentSettings struct {
	Name                          *string
	Listed                        *bool
	StartsAt                      *time.Time // zero leaves the start to the organiser
	MaxPlayers, Rounds, GroupSize *int
}

// CreateTournament opens a tournament for joining. The settings must have a name.
func (tx *Tx) CreateTournament(caller *Caller, terms TournamentTerms, settings TournamentSettings) (*Tournament, error) {
	rules, setup, clock := terms.Games.Rules.Rules(), referee.SetupOf(terms.Games.Rules), terms.Games.Time
	t := &tournamentRecord{
		ID: newID(), Version: 1, OrganiserID: caller.PlayerID, Format: terms.Format, Status: TournamentOpen,
		Variant: terms.Games.Rules.Variant().ID(), CapturesToWin: rules.CapturesToWin, TigersStart: rules.TigersStart,
		CompulsoryCapture: rules.CompulsoryCapture, MultiJump: rules.MultiJump, SetupTigers: strings.Join(setup.Tigers, " "), SetupGoats: setup.Goats,
		TurnTime: clock.Turn.Milliseconds(), BankInitial: clock.Bank.Initial.Milliseconds(),
		BankIncrement: clock.Bank.Increment.Milliseconds(), BankMax: clock.Bank.Max.Milliseconds(),
		Rated: terms.Games.Rated, Bots: terms.Bots, CreatedAt: db.Millis(tx.Now()),
	}
	t.MaxPlayers = t.largestField()
	if err := t.configure(settings, tx.Now()); err != nil {
		return nil, err
	}
	const organised = "(SELECT count(*) FROM tournaments WHERE organiser_id = ? AND status IN ('open', 'running')) < ?"
	if room, err := tx.db.Holds(organised, caller.PlayerID, MaxOrganised); !room {
		return nil, cmp.Or[error](err, cause.TooManyTournaments(MaxOrganised).New(
			"you organise %d unfinished tournaments, which is the limit; finish or cancel one first", MaxOrganised))
	}
	invite, err := caller.Invite(t.ID)
	if err != nil {
		return nil, err
	}
	t.InviteHash = inviteHash(invite)
	organiser, err := tx.Enrol(caller)
	if err != nil {
		return nil, err
	}
	if err := tx.db.Create(t); err != nil {
		return nil, err
	}
	shown, err := t.shownTo(caller)
	shown.Organiser = organiser
	return shown, err
}

// UpdateTournament changes a tournament's settings for its organiser.
func (tx *Tx) UpdateTournament(caller *Caller, id string, settings TournamentSettings) (*Tournament, error) {
	stored, err := tx.organised(caller, id)
	if err != nil {
		return nil, err
	}
	t := *stored
	if t.Status == TournamentOpen {
		err = t.configure(settings, tx.Now())
	} else {
		err = t.relabel(settings)
	}
	if err != nil {
		return nil, err
	}
	shown, err := tx.showTournament(&t, caller)
	if err != nil {
		return nil, err
	}
	if shown.PlayerCount > t.MaxPlayers {
		return nil, cause.FewerPlacesThanPlayers(shown.PlayerCount).At("/max_players",
			"%d players have joined, so max_players can't be %d; remove some first", shown.PlayerCount, t.MaxPlayers)
	}
	if t.Name != stored.Name || t.Listed != stored.Listed || t.fixedByStart() != stored.fixedByStart() {
		*stored = t
		tx.saveTournament(stored)
		shown.Version = stored.Version
	}
	return shown, nil
}

// organised loads a tournament for a change that only its organiser may make.
func (tx *Tx) organised(caller *Caller, id string) (*tournamentRecord, error) {
	t, err := tx.tournament(id)
	if err == nil && t.OrganiserID != caller.PlayerID {
		err = cause.NotTheOrganiser.New("only the tournament's organiser may do this")
	}
	return t, err
}

// fixedByStart holds the settings that can't change after the start.
type fixedByStart struct {
	startsAt                      int64
	maxPlayers, rounds, groupSize int
}

func (t *tournamentRecord) fixedByStart() fixedByStart {
	return fixedByStart{t.StartsAt, t.MaxPlayers, t.Rounds, t.GroupSize}
}

// set takes settings without judging them.
func (t *tournamentRecord) set(s TournamentSettings) {
	t.Name, t.Listed = *cmp.Or(s.Name, &t.Name), *cmp.Or(s.Listed, &t.Listed)
	// A field that was as large as it could be stays so.
	unbounded := t.MaxPlayers == t.largestField()
	t.Rounds, t.GroupSize = *cmp.Or(s.Rounds, &t.Rounds), *cmp.Or(s.GroupSize, &t.GroupSize)
	if unbounded {
		t.MaxPlayers = t.largestField()
	}
	t.MaxPlayers = *cmp.Or(s.MaxPlayers, &t.MaxPlayers)
	if s.StartsAt != nil {
		t.StartsAt = db.Millis(*s.StartsAt)
	}
}

// configure applies settings to an open tournament.
func (t *tournamentRecord) configure(s TournamentSettings, now time.Time) error {
	oldStart, expiry := t.StartsAt, t.CreatedAt+openLifetime.Milliseconds()
	t.set(s)
	t.DueAt = cmp.Or(t.StartsAt, expiry)
	const days = int(openLifetime / (24 * time.Hour))
	switch {
	case t.Rounds > 0 && t.Format != tournament.Swiss:
		return cause.OptionOfOtherFormat.At("/rounds", "rounds is for a Swiss; leave it out of a %s", t.Format)
	case t.GroupSize > 0 && t.Format != tournament.RoundRobin:
		return cause.OptionOfOtherFormat.At("/group_size", "group_size is for a round robin; leave it out of a %s", t.Format)
	case t.MaxPlayers > t.largestField():
		return cause.FieldNeedsGroups(MaxGroupSize).At("/max_players",
			"a round robin of more than %d players must be split; give a group_size, or choose swiss", MaxGroupSize)
	case t.StartsAt == oldStart || t.StartsAt == 0:
	case t.StartsAt <= db.Millis(now):
		return cause.StartInPast.At("/starts_at", "starts_at has passed, as it is now %s; give a later time, or leave it out and start the tournament yourself",
			now.UTC().Format(time.RFC3339))
	case t.StartsAt > expiry:
		return cause.StartTooFar(days).At("/starts_at", "a tournament must start within %d days of its creation, so by %s",
			days, db.FromMillis(expiry).Format(time.RFC3339))
	}
	return nil
}

// relabel applies settings to a tournament that is no longer open. A form may send the others back unchanged.
func (t *tournamentRecord) relabel(s TournamentSettings) error {
	before := t.fixedByStart()
	if t.set(s); t.fixedByStart() != before {
		return cause.TournamentTermsFixed.New("the tournament is %s, so only its name and listed can still change", t.Status)
	}
	return nil
}

func (t *tournamentRecord) largestField() int {
	if t.Format == tournament.RoundRobin && t.GroupSize == 0 {
		return MaxGroupSize
	}
	return MaxField
}

func (t *tournamentRecord) isInvite(invite string) bool {
	return subtle.ConstantTimeCompare(inviteHash(invite), t.InviteHash) == 1
}
