package models

import (
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/referee"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

// TournamentStatus is the stage of a tournament's life.
type TournamentStatus string

// The stages, of which the last two are final.
const (
	TournamentOpen      TournamentStatus = "open"
	TournamentRunning   TournamentStatus = "running"
	TournamentFinished  TournamentStatus = "finished"
	TournamentCancelled TournamentStatus = "cancelled"
)

// tournamentRecord is a row of tournaments. The migration explains the columns.
type tournamentRecord struct {
	Seq         int64 `gorm:"->"`
	ID          string
	Version     int
	OrganiserID string
	Name        string
	Format      tournament.Format
	Status      TournamentStatus
	InviteHash  []byte

	Variant                                       string
	CapturesToWin                                 int
	TigersStart                                   engine.TigersStart
	CompulsoryCapture, MultiJump                  bool
	SetupTigers                                   string
	SetupGoats                                    int
	TurnTime, BankInitial, BankIncrement, BankMax int64
	Rated, Listed, Bots                           bool
	MaxPlayers, Rounds, GroupSize                 int

	Round                                                 int
	CancelReason                                          string
	RoundStartsAt, DueAt, StartsAt, StartedAt, FinishedAt int64
	CreatedAt                                             int64 `gorm:"autoCreateTime:false"`
}

func (tournamentRecord) TableName() string { return "tournaments" }

func (t *tournamentRecord) over() bool {
	return t.Status == TournamentFinished || t.Status == TournamentCancelled
}

func (t *tournamentRecord) timeControl() match.TimeControl {
	return match.TimeControl{
		Turn: db.Duration(t.TurnTime),
		Bank: match.Bank{Initial: db.Duration(t.BankInitial), Increment: db.Duration(t.BankIncrement), Max: db.Duration(t.BankMax)},
	}
}

// terms returns what its games are played on. A public game leads anyone from a profile to its tournament.
func (t *tournamentRecord) terms() (match.Terms, error) {
	rules, err := referee.Restore(t.Variant, engine.Setup{Tigers: strings.Fields(t.SetupTigers), Goats: t.SetupGoats}, engine.Rules{
		CapturesToWin: t.CapturesToWin, TigersStart: t.TigersStart, CompulsoryCapture: t.CompulsoryCapture, MultiJump: t.MultiJump,
	})
	return match.Terms{Rules: rules, Time: t.timeControl(), Rated: t.Rated}, err
}

func findTournament(q *gorm.DB, id string) (*tournamentRecord, error) {
	var t tournamentRecord
	err := q.Where("id = ?", id).Take(&t).Error
	if errors.Is(err, gorm.ErrRecordNotFound) {
		err = cause.NoSuchTournament.New("no tournament has the id %.40q; check that you copied all of it", id)
	}
	return &t, err
}

// tournament loads a tournament for a change. Whatever the write reads of its entrants and matches afterwards
// is then known to be unchanged at the commit.
func (tx *Tx) tournament(id string) (*tournamentRecord, error) {
	if i := slices.IndexFunc(tx.tournaments, func(t *tournamentRecord) bool { return t.ID == id }); i >= 0 {
		return tx.tournaments[i], nil
	}
	tx.db.Lock("tournament/" + id)
	t, err := findTournament(tx.db.Reader(), id)
	if err != nil {
		return nil, err
	}
	tx.db.Require("(SELECT version FROM tournaments WHERE id = ?) = ?", id, t.Version)
	tx.tournaments = append(tx.tournaments, t)
	return t, nil
}

// saveTournament stores a loaded tournament under a new version, which any change to its entrants or matches needs too.
func (tx *Tx) saveTournament(t *tournamentRecord) {
	t.Version++
	tx.db.Exec(`UPDATE tournaments SET version = version + 1, name = ?, status = ?, listed = ?, max_players = ?, rounds = ?, group_size = ?,
		round = ?, round_starts_at = ?, cancel_reason = ?, due_at = ?, starts_at = ?, started_at = ?, finished_at = ? WHERE id = ?`,
		t.Name, string(t.Status), t.Listed, t.MaxPlayers, t.Rounds, t.GroupSize,
		t.Round, t.RoundStartsAt, t.CancelReason, t.DueAt, t.StartsAt, t.StartedAt, t.FinishedAt, t.ID)
}

// findEntrants returns all who joined a tournament, by place and then in the order of joining.
func findEntrants(q *gorm.DB, tournamentID string) (field []tournament.Entrant, err error) {
	err = q.Raw("SELECT player_id, status, place FROM entrants WHERE tournament_id = ? ORDER BY place, seq", tournamentID).Scan(&field).Error
	return field, err
}

// matchRecord is a row of matches.
type matchRecord struct {
	Seq                       int64 `gorm:"->"`
	TournamentID              string
	Round, Stage, GroupNumber int
	FirstID, SecondID         string
	FirstGameID, SecondGameID string
	FirstResult, SecondResult tournament.Result
	CreatedAt                 int64 `gorm:"autoCreateTime:false"`
}

func (matchRecord) TableName() string { return "matches" }

func (r *matchRecord) match() tournament.Match {
	return tournament.Match{
		Round: r.Round, Stage: r.Stage, Group: r.GroupNumber,
		Players: [2]string{r.FirstID, r.SecondID}, Results: [2]tournament.Result{r.FirstResult, r.SecondResult},
	}
}

// findMatches returns a tournament's matches in the order in which they were made.
func findMatches(q *gorm.DB, tournamentID string) ([]tournament.Match, error) {
	var records []matchRecord
	err := q.Where("tournament_id = ?", tournamentID).Order("round, seq").Find(&records).Error
	matches := make([]tournament.Match, len(records))
	for i := range records {
		matches[i] = records[i].match()
	}
	return matches, err
}
