package models

import (
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// Tournament is a tournament as one caller sees it.
type Tournament struct {
	ID, Name     string
	Version      int
	Format       tournament.Format
	Status       TournamentStatus
	CancelReason string
	Organiser    Player
	Games        match.Terms

	Listed, Bots                                              bool
	MaxPlayers, PlayerCount, Rounds, GroupSize, Round         int
	RoundStartsAt, StartsAt, StartedAt, FinishedAt, CreatedAt time.Time

	YourStatus tournament.Status // "" unless the caller has joined
	Invite     string            // for the organiser, while it can be used

	organises, readOnly bool
}

func (t *Tournament) over() bool {
	return t.Status == TournamentFinished || t.Status == TournamentCancelled
}

// Actions lists what the caller may do now. It has "join" if there is a place, which may still need an invite or a handle.
func (t *Tournament) Actions() []string {
	open, running, playing := t.Status == TournamentOpen, t.Status == TournamentRunning, t.YourStatus == tournament.Playing
	actions := []string{}
	offer := func(action string, possible bool) {
		if possible && !t.readOnly {
			actions = append(actions, action)
		}
	}
	offer("join", !playing && t.refuseEntry() == nil)
	offer("leave", playing && !t.over())
	offer("challenge", playing && running && t.Format == tournament.Ladder)
	offer("edit", t.organises)
	offer("start", t.organises && open && t.PlayerCount >= 2)
	offer("cancel", t.organises && !t.over())
	offer("remove", t.organises && !t.over())
	offer("rule", t.organises && !t.StartedAt.IsZero())
	return actions
}

// Tournament returns the tournament with an id. The caller may be nil.
func (s *Store) Tournament(ctx context.Context, caller *Caller, id string) (*Tournament, error) {
	return read(ctx, s, func(q *gorm.DB) (*Tournament, error) {
		t, err := findTournament(q, id)
		if err != nil {
			return nil, err
		}
		return showTournament(q, t, caller)
	})
}

// showTournament shows a tournament as the write leaves it. Reads don't see the write, so it must be told of the entrants
// whose status has changed, with an empty status for an entry that was deleted.
func (tx *Tx) showTournament(t *tournamentRecord, caller *Caller, changed ...tournament.Entrant) (*Tournament, error) {
	shown, err := showTournament(tx.db.Reader(), t, caller)
	if err != nil {
		return nil, err
	}
	for _, entrant := range changed {
		var before tournament.Status
		row := tx.db.Reader().Raw("SELECT status FROM entrants WHERE tournament_id = ? AND player_id = ?", t.ID, entrant.PlayerID)
		if _, err := db.ScanRow(row, &before); err != nil {
			return nil, err
		}
		if before == tournament.Playing {
			shown.PlayerCount--
		}
		if entrant.Status == tournament.Playing {
			shown.PlayerCount++
		}
		if entrant.PlayerID == caller.PlayerID {
			shown.YourStatus = entrant.Status
		}
	}
	return shown, nil
}

func showTournament(q *gorm.DB, t *tournamentRecord, caller *Caller) (*Tournament, error) {
	shown, err := t.shownTo(caller)
	if err != nil {
		return nil, err
	}
	organiser := &shown.Organiser
	_, err = db.ScanRow(q.Raw(`SELECT id, name, handle, bot,
		(SELECT count(*) FROM entrants WHERE tournament_id = ? AND status = 'playing'),
		coalesce((SELECT status FROM entrants WHERE tournament_id = ? AND player_id = ?), '')
		FROM players WHERE id = ?`, t.ID, t.ID, idOf(caller), t.OrganiserID),
		&organiser.ID, &organiser.Name, &organiser.Handle, &organiser.Bot, &shown.PlayerCount, &shown.YourStatus)
	return shown, err
}

// idOf returns a caller's id, or "" for a request without a token.
func idOf(caller *Caller) string {
	if caller == nil {
		return ""
	}
	return caller.PlayerID
}

// shownTo returns as much of the view as the record holds.
func (t *tournamentRecord) shownTo(caller *Caller) (*Tournament, error) {
	terms, err := t.terms()
	shown := &Tournament{
		ID: t.ID, Name: t.Name, Version: t.Version, Format: t.Format, Status: t.Status, CancelReason: t.CancelReason, Games: terms,
		Listed: t.Listed, Bots: t.Bots, MaxPlayers: t.MaxPlayers, Rounds: t.Rounds, GroupSize: t.GroupSize, Round: t.Round,
		RoundStartsAt: db.FromMillis(t.RoundStartsAt), StartsAt: db.FromMillis(t.StartsAt), StartedAt: db.FromMillis(t.StartedAt),
		FinishedAt: db.FromMillis(t.FinishedAt), CreatedAt: db.FromMillis(t.CreatedAt),
	}
	if err != nil || caller == nil {
		return shown, err
	}
	shown.organises, shown.readOnly = caller.PlayerID == t.OrganiserID, caller.ReadOnly
	joinable := t.Status == TournamentOpen || t.Status == TournamentRunning && t.Format == tournament.Ladder
	if !shown.organises || shown.readOnly || !joinable {
		return shown, nil
	}
	// A token from a recovery link has a key of its own, which gives another invite.
	invite, err := caller.Invite(t.ID)
	if t.isInvite(invite) {
		shown.Invite = invite
	}
	return shown, err
}

// TournamentMatch is a match with its players and games.
type TournamentMatch struct {
	tournament.Match
	Opponents []Player  // one for a bye
	GameIDs   []string  // none for a bye, a walkover or a match that has yet to begin
	StartsAt  time.Time // if it has been announced
}

// showMatches gives matches of a tournament their players.
func showMatches(q *gorm.DB, t *tournamentRecord, records ...matchRecord) ([]TournamentMatch, error) {
	var ids []string
	for i := range records {
		ids = append(ids, records[i].FirstID, records[i].SecondID)
	}
	players, err := findSummaries(q, ids)
	shown := make([]TournamentMatch, len(records))
	for i := range records {
		r, m := &records[i], &shown[i]
		m.Match, m.Opponents, m.GameIDs = r.match(), []Player{players[r.FirstID]}, []string{}
		if !m.Bye() {
			m.Opponents = append(m.Opponents, players[r.SecondID])
		}
		if r.FirstGameID != "" {
			m.GameIDs = []string{r.FirstGameID, r.SecondGameID}
		} else if !m.Over() {
			m.StartsAt = db.FromMillis(t.RoundStartsAt)
		}
	}
	return shown, err
}

// findSummaries returns what others see of players, deleted ones too, by id.
func findSummaries(q *gorm.DB, ids []string) (map[string]Player, error) {
	players := make(map[string]Player, len(ids))
	if len(ids) == 0 {
		return players, nil
	}
	var records []playerRecord
	err := q.Select("id", "name", "handle", "bot").Where("id IN ?", ids).Find(&records).Error
	for _, record := range records {
		players[record.ID] = record.player()
	}
	return players, err
}
