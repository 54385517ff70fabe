package models

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tigergoat/tigergoat/engine/match"
)

// directory is a store whose players all have handles.
type directory struct {
	*fixture
	players []Player
}

func randomWord(random *rand.Rand) string {
	var word strings.Builder
	for range 2 + random.IntN(2) {
		word.WriteByte("bcdghjklmnprstvy"[random.IntN(16)])
		word.WriteByte("aeiou"[random.IntN(5)])
	}
	return word.String()
}

// newDirectory stores so many games, half of them public, and a tenth as many players, 60 of whom are bots.
// Each player has 20 games, spread over the whole table, and has blocked another.
func newDirectory(b *testing.B, games int) directory {
	d := directory{fixture: newSQLiteFixture(b, crediting)}
	d.fill(games, games/10+1)
	d.exec("PRAGMA cache_size = -2000000")
	d.exec("UPDATE games SET public = true WHERE seq / ? % 2 = 0", games/10)
	d.exec("DELETE FROM opponents")
	d.exec("DELETE FROM player_results")
	for _, seats := range [][2]string{{"creator_id, 'bagh-chal', 'goats'", "creator_id, joiner_id"}, {"joiner_id, 'bagh-chal', 'tigers'", "joiner_id, creator_id"}} {
		d.exec("INSERT INTO player_results SELECT "+seats[0]+", count(*), 0, 0 FROM games WHERE status = ? GROUP BY 1", match.Finished)
		d.exec("INSERT OR IGNORE INTO opponents SELECT " + seats[1] + ", 1, 0, 0, seq FROM games WHERE joined")
	}
	d.exec("INSERT INTO blocks (player_id, blocked_id, created_at) SELECT player_id, min(opponent_id), 1 FROM opponents GROUP BY player_id")

	require.NoError(b, d.reader.Raw("SELECT DISTINCT creator_id AS id FROM games WHERE seq > 3").Scan(&d.players).Error)
	random := rand.New(rand.NewPCG(1, 1))
	for i := range d.players {
		p := &d.players[i]
		p.Name, p.Handle, p.Bot = randomWord(random)+" "+randomWord(random), fmt.Sprintf("%s-%05d", randomWord(random), i), i < 60
	}
	for start := 0; start < len(d.players); start += 5000 {
		d.write(func(tx *Tx) error {
			for _, p := range d.players[start:min(start+5000, len(d.players))] {
				tx.db.Exec("UPDATE players SET name = ?, handle = ?, bot = ? WHERE id = ?", p.Name, p.Handle, p.Bot, p.ID)
				tx.index(p)
			}
			return nil
		})
	}
	d.crash(time.Hour) // which also restores the cache's size
	return d
}

func (d directory) anyone() Player { return d.players[rand.IntN(len(d.players))] }

func found[T any](list List[T], err error) (int, error) { return len(list.Items), err }

// BenchmarkDirectory compares a store of -games games with one of 1,000. It takes turns between the two, so that
// noise falls on both, and reports the items in each answer, since the costs compare only if those do.
func BenchmarkDirectory(b *testing.B) {
	sizes := []struct {
		name string
		directory
	}{{"small", newDirectory(b, 1000)}, {"large", newDirectory(b, *storedGames)}}
	ctx, page := b.Context(), Page{Limit: 50}

	for _, operation := range []struct {
		name string
		run  func(directory) (items int, err error)
	}{
		{"search-for-a-handle", func(d directory) (int, error) {
			return found(d.SearchPlayers(ctx, Search{Text: d.anyone().Handle[2:]}, page))
		}},
		{"search-for-a-letter", func(d directory) (int, error) {
			return found(d.SearchPlayers(ctx, Search{Text: string("aeiou"[rand.IntN(5)])}, page))
		}},
		{"search-in-vain", func(d directory) (int, error) {
			return found(d.SearchPlayers(ctx, Search{Text: d.anyone().Name[:4] + "x"}, page))
		}},
		{"search-for-bots", func(d directory) (int, error) { return found(d.SearchPlayers(ctx, Search{Bot: new(true)}, page)) }},
		{"profile", func(d directory) (int, error) {
			profile, err := d.Profile(ctx, "@"+d.anyone().Handle, d.anyone().ID)
			return len(profile.Record), err
		}},
		{"public-games", func(d directory) (int, error) { return found(d.PublicGames(ctx, "@"+d.anyone().Handle, page)) }},
		{"lobby", func(d directory) (int, error) {
			return found(d.Lobby(ctx, LobbyFilter{ViewerID: d.anyone().ID, PerCreator: 3}, page))
		}},
	} {
		b.Run(operation.name, func(b *testing.B) {
			var took, items [2]float64
			for b.Loop() {
				for i, size := range sizes {
					began := time.Now()
					n, err := operation.run(size.directory)
					took[i], items[i] = took[i]+time.Since(began).Seconds()*1000, items[i]+float64(n)
					require.NoError(b, err)
				}
			}
			for i, size := range sizes {
				b.ReportMetric(took[i]/float64(b.N), "ms/"+size.name)
				b.ReportMetric(items[i]/float64(b.N), "items/"+size.name)
			}
			b.ReportMetric(took[1]/took[0], "ratio")
		})
	}
}
