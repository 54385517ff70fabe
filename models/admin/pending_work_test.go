package admin

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/enginetest"
	"github.com/tigergoat/tigergoat/engine/match"
	"github.com/tigergoat/tigergoat/engine/tournament"
	"github.com/tigergoat/tigergoat/models"
	"github.com/tigergoat/tigergoat/models/dbtest"
)

// busyFile returns a SQLite file as a server leaves it that is killed with work of every kind under way.
func (f *fixture) busyFile() string {
	t := f.t
	f.playOut(baghChal(t, match.TimeControl{}), strings.Join(enginetest.LongGame(50), " "))
	terms := baghChal(t, match.TimeControl{})
	terms.Public, terms.NoTakebacks = true, true
	ruled, err := f.Game(t.Context(), f.playOut(terms, "c3", ruling(match.GoatsWin)))
	require.NoError(t, err)
	f.write(func(tx *models.Tx) error {
		_, err := tx.UpdatePlayer(ruled.Players[match.Creator], models.PlayerChange{Handle: new("asha"), Bot: new(true)})
		return err
	})
	return copyOf(t, f.path, `INSERT INTO players (id, name, deleted, created_at, challenges, banned) VALUES ('p', '', 0, 1, 'known', 1);
		INSERT INTO servers VALUES ('server', 11, 12);
		INSERT INTO game_histories SELECT seq, earlier FROM games WHERE earlier IS NOT NULL;
		UPDATE games SET earlier = NULL;
		INSERT INTO fan_outs VALUES ('fan-out', 'p', 'rename', 13);
		INSERT INTO stored_responses VALUES (x'01', x'00ff', 14);
		INSERT INTO auth_mails VALUES ('mail', 'sign-in', x'02', x'03', NULL, 15, 'te');
		INSERT INTO channels VALUES (1, 'on', 'p', 'standard', x'', 1, 0, 0, 0, '', 0, 1, 1, '', ''), (2, 'off', 'p', 'standard', x'', 1, 1, 0, 0, '', 0, 0, 0, '', '');
		INSERT INTO channels SELECT 3, 'phone', player_id, 'push', x'0f', 1, 0, 0, 0, '', 0, 0, 0, id, 'endpoint' FROM tokens WHERE seq = 1;
		UPDATE players SET language = 'ne-NP' WHERE id = 'p';
		INSERT INTO emails VALUES ('p', x'04', x'05', x'06', 19);
		INSERT INTO email_replacements VALUES ('p', x'07', x'08', x'09', 0);
		INSERT INTO outbox (seq, id, lane, player_id, sent_through, failures, failing_since, lease, due_at, inbox_through)
			VALUES (1, 'on', 'degraded', 'p', 2, 3, 16, 'lease', 17, 4), (2, 'mail', 'auth-mail', NULL, 0, 0, 0, '', 18, 0);
		UPDATE outbox SET held_from = 1, summary_at = 33 WHERE id = 'on';
		INSERT INTO outbox (seq, id, lane, player_id, sent_through, failures, failing_since, lease)
			SELECT 3, id, 'healthy', player_id, 0, 0, 0, '' FROM channels WHERE id = 'phone';
		INSERT INTO recent_notices VALUES ('mail', x'0e', 34);
		INSERT INTO claims VALUES ('game', 'server', 20);
		INSERT INTO vacations VALUES ('p', 2027, 21, 22, 23);
		INSERT INTO mail_codes VALUES (x'0a', 'p', 'sign-in', 24);
		INSERT INTO resting_handles VALUES (x'0b', 'p', 25), (x'0c', NULL, 26);
		INSERT INTO blocks SELECT 1, 'p', creator_id, 27 FROM games WHERE seq = 1;
		INSERT INTO inbox VALUES (5, 'p', 'report.closed', 28, '{"note":"మేక"}');
		INSERT INTO reports SELECT 1, 'report', 'p', creator_id, id, 'Rude', '[]', 29, 30, 'Warned' FROM games WHERE seq = 1;
		INSERT INTO admin_log VALUES (1, 31, 'ban', 'p', '', '', '', 'Spam');
		INSERT INTO recovery_codes VALUES ('p', x'0d', 32);
		UPDATE tokens SET read_only = 1 WHERE seq = 1`)
}

// beginLadderMatch leaves a ladder on which one game of a match is over.
func (f *fixture) beginLadderMatch() {
	top, bottom := f.namedPlayer("top"), f.namedPlayer("bottom")
	var ladder *models.Tournament
	var begun models.TournamentMatch
	terms := models.TournamentTerms{Format: tournament.Ladder, Games: baghChal(f.t, match.TimeControl{Turn: time.Hour})}
	f.write(func(tx *models.Tx) (err error) {
		ladder, err = tx.CreateTournament(top, terms, models.TournamentSettings{Name: new("Club ladder"), Listed: new(true)})
		return err
	})
	for _, player := range []*models.Caller{top, bottom} {
		f.write(func(tx *models.Tx) error {
			_, err := tx.JoinTournament(player, ladder.ID, "")
			return err
		})
	}
	f.write(func(tx *models.Tx) error {
		_, err := tx.StartTournament(top, ladder.ID)
		return err
	})
	f.write(func(tx *models.Tx) (err error) {
		begun, err = tx.ChallengeOnLadder(bottom, ladder.ID, top.PlayerID)
		return err
	})
	f.write(func(tx *models.Tx) error {
		_, err := tx.Act(begun.GameIDs[0], match.Resign{Actor: match.Actor{Player: top.PlayerID}})
		return err
	})
}

func copyToPostgres(t *testing.T, path string) string {
	target := dbtest.Postgres(t)
	_, err := Copy(t.Context(), path, target, unobserved)
	require.NoError(t, err)
	return target
}

// rowsAsText hides that GORM reads SQLite's blobs as strings and PostgreSQL's as bytes, and that SQLite has no booleans.
func rowsAsText(t *testing.T, location, table string) (texts []string) {
	var rows []map[string]any
	require.NoError(t, inspectFile(t, location).pool.Table(table).Find(&rows).Error)
	for _, row := range rows {
		for column, value := range row {
			if set, ok := value.(bool); ok {
				row[column] = map[bool]int{true: 1}[set]
			}
		}
		texts = append(texts, fmt.Sprintf("%x", row))
	}
	return texts
}

func TestWorkUnderWaySurvivesACopy(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	f.playRated()
	f.beginLadderMatch()
	source := f.busyFile()
	target := copyToPostgres(t, source)
	file, err := openCopySource(source)
	require.NoError(t, err)
	defer file.close()
	require.NotEmpty(t, file.tables)
	for _, table := range file.tables {
		was := rowsAsText(t, source, table.name)
		require.NotEmpty(t, was, "give %s a row in busyFile", table.name)
		assert.ElementsMatch(t, was, rowsAsText(t, target, table.name), table.name)
	}
	_, found := checkFile(t, target)
	assert.Empty(t, found)
}

func TestCheckHoldsTablesAgainstEachOther(t *testing.T) {
	t.Parallel()
	sound := newFixture(t).busyFile()
	_, found := checkFile(t, sound)
	require.Empty(t, found)
	for damage, want := range map[string]string{
		"DELETE FROM outbox":                 `no row in the outbox, and so are sent nothing: 2, such as "on"`,
		"UPDATE channels SET disabled = 0":   `no row in the outbox, and so are sent nothing: 1, such as "off"`,
		"UPDATE channels SET disabled = 1":   `belong to no enabled channel: 2, such as "on"`,
		"DELETE FROM channels":               `belong to no enabled channel: 2, such as "on"`,
		"UPDATE channels SET token_id = 'x'": `outlived their token: 1, such as "phone"`,

		"DELETE FROM player_results":                                              "player_results differ from their games: 2",
		"UPDATE player_results SET wins = 0, draws = 1 WHERE wins = 1":            "player_results differ from their games: 1",
		"INSERT INTO player_results VALUES ('p', 'puli-meka', 'goats', 0, 0, 1)":  `player_results differ from their games: 1, such as "p"`,
		"UPDATE opponents SET losses = 0":                                         "results in opponents differ from their games: 1",
		"DELETE FROM opponents WHERE wins + losses = 0":                           "lack a row in opponents: 2",
		"INSERT INTO opponents SELECT id, 'p', 0, 0, 0, 1 FROM players WHERE bot": `lack a row in opponents: 1, such as "p"`,

		"DELETE FROM player_search":                        "found by their handle: 1",
		"DELETE FROM player_search WHERE suffix = 'b2sha'": "found among the bots: 1",
		"UPDATE players SET handle = ''":                   "outdated rows in player_search: 1",
		"UPDATE players SET bot = 0":                       "outdated rows in player_search: 1",
		"UPDATE players SET deleted = 1 WHERE bot":         "still have a handle, a token or a block: 1",
	} {
		t.Run(damage, func(t *testing.T) {
			t.Parallel()
			requireFound := func(location string) {
				summary, found := checkFile(t, location)
				require.False(t, summary.Sound())
				require.Len(t, found, 1)
				require.Contains(t, found[0].Cause, want)
			}
			damaged := copyOf(t, sound, damage)
			requireFound(damaged)
			t.Run("postgres", func(t *testing.T) { requireFound(copyToPostgres(t, damaged)) })
		})
	}
}
