package models

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tigergoat/tigergoat/engine/refusal"
	"github.com/tigergoat/tigergoat/engine/refusal/cause"
	"github.com/tigergoat/tigergoat/models/internal/db"
)

const (
	// MaxOpenReports is how many of one player's reports may await the operator.
	MaxOpenReports = 20
	// MaxReportedMessages is how many of a game's last messages a report keeps.
	MaxReportedMessages = 100
)

// ReportStatus says whether the operator has dealt with a report.
type ReportStatus string

// The statuses.
const (
	OpenReport   ReportStatus = "open"
	ClosedReport ReportStatus = "closed"
)

// Report is what one player has told the operator about another.
type Report struct {
	ID               string
	Reporter, Player Player
	GameID, Text     string
	Status           ReportStatus
	// Messages is a copy, which outlasts the game and an erasure by their author, until the report is closed.
	Messages            []Message
	Note                string // the operator's
	CreatedAt, ClosedAt time.Time
}

type reportRecord struct {
	Seq                          int64 `gorm:"primaryKey"`
	ID                           string
	ReporterID, PlayerID, GameID string
	Text, Messages, Note         string
	CreatedAt                    int64 `gorm:"autoCreateTime:false"`
	ClosedAt                     int64
}

func (reportRecord) TableName() string { return "reports" }

func (r *reportRecord) report(players map[string]playerRecord) (Report, error) {
	report := Report{
		ID: r.ID, Reporter: players[r.ReporterID].player(), Player: players[r.PlayerID].player(), GameID: r.GameID, Text: r.Text,
		Status: OpenReport, Note: r.Note, CreatedAt: db.FromMillis(r.CreatedAt),
	}
	if r.ClosedAt != 0 {
		report.Status, report.ClosedAt = ClosedReport, db.FromMillis(r.ClosedAt)
	}
	return report, json.Unmarshal([]byte(r.Messages), &report.Messages)
}

func (r *reportRecord) withPlayers(q *gorm.DB) (Report, error) {
	players, err := findPlayers(q, []string{r.ReporterID, r.PlayerID})
	if err != nil {
		return Report{}, err
	}
	return r.report(players)
}

// CreateReport tells the operator about a player, if mayReport doesn't object. The game's id may be "".
// A repeat of a report that is still open returns that one.
func (tx *Tx) CreateReport(caller *Caller, ref, gameID, text string, mayReport func() error) (Report, error) {
	record := reportRecord{ID: newID(), ReporterID: caller.PlayerID, GameID: gameID, Text: text, CreatedAt: db.Millis(tx.Now())}
	var err error
	if record.PlayerID, err = tx.reported(caller, ref); err != nil {
		return Report{}, asFieldFault("/player", err)
	}
	messages, err := tx.evidence(&record)
	if err != nil {
		return Report{}, asFieldFault("/game_id", err)
	}
	if _, err := tx.changePlayer(caller.PlayerID); err != nil { // so that their reports are counted one after another
		return Report{}, err
	}
	var open []reportRecord
	if err := tx.db.Reader().Omit("messages").Where("reporter_id = ? AND closed_at = 0", caller.PlayerID).Find(&open).Error; err != nil {
		return Report{}, err
	}
	copied, err := json.Marshal(messages)
	if err != nil {
		return Report{}, err
	}
	record.Messages = string(copied)
	switch same := slices.IndexFunc(open, func(r reportRecord) bool {
		return r.PlayerID == record.PlayerID && r.GameID == gameID && r.Text == text
	}); {
	case same >= 0:
		record.ID, record.CreatedAt = open[same].ID, open[same].CreatedAt
	case len(open) >= MaxOpenReports:
		err = cause.TooManyReports(MaxOpenReports).New("you have %d open reports, which is the limit; wait until the operator has closed one", MaxOpenReports)
	default:
		if err = mayReport(); err == nil {
			err = tx.db.Create(&record)
		}
	}
	if err != nil {
		return Report{}, err
	}
	return record.withPlayers(tx.db.Reader())
}

// asFieldFault lays a refusal at a field of the request. Other errors pass.
func asFieldFault(pointer string, err error) error {
	if refused, ok := errors.AsType[*refusal.Error](err); ok {
		return refusal.Invalid(refused.Field(pointer))
	}
	return err
}

func (tx *Tx) reported(caller *Caller, ref string) (string, error) {
	id, err := tx.person(ref)
	if err != nil {
		return "", err
	}
	if id == caller.PlayerID {
		return "", cause.ReportOfSelf.New("that is you; give the id or @handle of the player whom you mean")
	}
	_, err = tx.player(id)
	return id, err
}

// evidence returns the last messages between a report's two players in its game. A spectator's report thus gets none.
func (tx *Tx) evidence(r *reportRecord) ([]Message, error) {
	messages := []Message{}
	if r.GameID == "" {
		return messages, nil
	}
	g, err := findGame(tx.db.Reader(), r.GameID)
	if err != nil {
		return nil, err
	}
	events, err := findEvents(tx.db.Reader(), messagesOfGame+" AND ? IN (creator_id, joiner_id) AND ? IN (creator_id, joiner_id) ORDER BY seq DESC LIMIT ?",
		g.ID, r.ReporterID, r.PlayerID, MaxReportedMessages)
	if _, seated := g.SeatOf(r.PlayerID); err != nil || (!seated && len(events) == 0) { // one can write in a room and then leave it
		return nil, cmp.Or[error](err, cause.ReportOfOtherGame.New("that player has no seat in this game; name one of theirs, or leave game_id out"))
	}
	for _, e := range slices.Backward(events) {
		messages = append(messages, Message{ID: e.ID, PlayerID: e.Player, Text: e.Text, At: e.At})
	}
	return messages, nil
}

// Reports lists reports, newest first. A status, or the id or @handle of the reported player, narrows it.
func (s *Store) Reports(ctx context.Context, status ReportStatus, ref string, page Page) (List[Report], error) {
	return read(ctx, s, func(q *gorm.DB) (List[Report], error) {
		query, err := historyPage(q, "reports", page, ref, "player_id = @player")
		if err != nil {
			return List[Report]{}, err
		}
		switch status {
		case OpenReport:
			query = query.Where("closed_at = 0")
		case ClosedReport:
			query = query.Where("closed_at <> 0")
		}
		var rows []reportRecord
		if err := query.Find(&rows).Error; err != nil {
			return List[Report]{}, err
		}
		var ids []string
		for _, r := range rows {
			ids = append(ids, r.ReporterID, r.PlayerID)
		}
		players, err := findPlayers(q, ids)
		if err != nil {
			return List[Report]{}, err
		}
		return paged(page, "reports", rows,
			func(r *reportRecord) place { return place{seq: r.Seq} },
			func(r *reportRecord) (Report, error) { return r.report(players) })
	})
}

// CloseReport drops a report's messages, and passes the operator's note on to its author.
func (tx *Tx) CloseReport(id, note string) (Report, error) {
	var r reportRecord
	if err := tx.db.Reader().Where("id = ?", id).Take(&r).Error; errors.Is(err, gorm.ErrRecordNotFound) {
		return Report{}, cause.NoSuchReport.New("no report has the id %.40q", id)
	} else if err != nil {
		return Report{}, err
	}
	if r.ClosedAt != 0 {
		return r.withPlayers(tx.db.Reader())
	}
	r.ClosedAt, r.Note, r.Messages = db.Millis(tx.Now()), note, "[]"
	tx.db.Require("EXISTS (SELECT 1 FROM reports WHERE id = ? AND closed_at = 0)", id)
	tx.db.Exec("UPDATE reports SET closed_at = ?, note = ?, messages = ? WHERE id = ?", r.ClosedAt, r.Note, r.Messages, id)
	tx.eraseClosedReports("id = ?", id)
	tx.logAction(LogEntry{Action: "close-report", Player: Player{ID: r.PlayerID}, GameID: r.GameID, ReportID: id, Note: note})

	present, err := tx.db.Holds("EXISTS (SELECT 1 FROM players WHERE id = ? AND NOT deleted)", r.ReporterID)
	if present {
		err = tx.notify(r.ReporterID, InboxEvent{Type: ReportClosed, ReportID: id, Note: note})
	}
	if err != nil {
		return Report{}, err
	}
	return r.withPlayers(tx.db.Reader())
}
