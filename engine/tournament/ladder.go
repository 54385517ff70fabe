package tournament

import (
	"slices"
	"time"

	"github.com/tigergoat/tigergoat/engine/refusal/cause"
)

// The rules of a ladder.
const (
	// LadderReach is how many places up a player may challenge. Those who are away don't count.
	LadderReach = 3
	// MaxOpenChallenges is how many running matches a player may have as challenger, and as many as defender.
	MaxOpenChallenges = 2
	// MaxLadderMatches bounds the cost of the standings.
	MaxLadderMatches = 10_000

	// LadderRest is how long two players wait after a match for their next, and LiveLadderRest the same on a live clock.
	LadderRest     = 3 * 24 * time.Hour
	LiveLadderRest = 10 * time.Minute
	// LiveLadderGrace is how long after last playing a defender on a live clock keeps the place in spite of being absent.
	LiveLadderGrace = 7 * 24 * time.Hour
	// LadderIdleTime without playing drops a player off.
	LadderIdleTime = 60 * 24 * time.Hour
)

// Rung is a player on a ladder.
type Rung struct {
	PlayerID string
	Away     bool      // on vacation
	ActiveAt time.Time // when they last played, or first could

	Challenging, Defending int // running matches
}

// Rungs is a ladder from the top down. A player's place is their index plus one.
type Rungs []Rung

// Index returns where a player is, or -1.
func (l Rungs) Index(playerID string) int {
	return slices.IndexFunc(l, func(r Rung) bool { return r.PlayerID == playerID })
}

// InReach returns those who are near enough above a player to be challenged, the nearest first.
// It passes over those who are away, or a few of them could cut the ladder in two.
func (l Rungs) InReach(playerID string) (ids []string) {
	for i := l.Index(playerID) - 1; i >= 0 && len(ids) < LadderReach; i-- {
		if !l[i].Away {
			ids = append(ids, l[i].PlayerID)
		}
	}
	return ids
}

// Meeting is the latest match between two players. It is zero if they have had none.
type Meeting struct {
	Running bool
	EndedAt time.Time
}

// CheckChallenge returns the refusal of a challenge, if the rules have one.
func (l Rungs) CheckChallenge(challengerID, defenderID string, last Meeting, live bool, now time.Time) error {
	from, to := l.Index(challengerID), l.Index(defenderID)
	rested := last.EndedAt.Add(LadderRest)
	if live {
		rested = last.EndedAt.Add(LiveLadderRest)
	}
	switch {
	case from < 0:
		return cause.NotOnLadder.New("you are not on this ladder; join it first")
	case to < 0:
		return cause.DefenderNotOnLadder.At("/opponent", "that player is not on this ladder; choose one from its standings")
	case last.Running:
		return cause.LadderMatchRunning.New("you already have a match with that player on this ladder; finish it first")
	case l[from].Away:
		return cause.ChallengerAway.New("you are on vacation, where nobody can challenge you; end it before you challenge")
	case to < from && l[to].Away:
		return cause.DefenderAway.New("that player is on vacation; you can challenge past them instead")
	case !slices.Contains(l.InReach(challengerID), defenderID):
		return cause.OutOfReach(LadderReach).At("/opponent", "you can challenge only the %d players next above you", LadderReach)
	case l[from].Challenging >= MaxOpenChallenges:
		return cause.ChallengerBusy(MaxOpenChallenges).New("you have %d challenges running, which is the limit; finish one first", MaxOpenChallenges)
	case l[to].Defending >= MaxOpenChallenges:
		return cause.DefenderBusy(MaxOpenChallenges).New(
			"that player is defending against %d challenges, which is the limit; challenge another, or wait", MaxOpenChallenges)
	case now.Before(rested):
		at := rested.Add(time.Second - 1).UTC().Format(time.RFC3339)
		return cause.LadderRepeat(at).New("you have just played that player; challenge another, or wait until %s", at)
	}
	return nil
}

// ChallengerWon reports whether a ladder's match is over, and its first player has more points than the defender.
func (m Match) ChallengerWon() bool { return m.Over() && m.Points()[0] > m.Points()[1] }

// Forfeited returns the match as it ends if the defender gives up its running games.
func (m Match) Forfeited() Match {
	for i, result := range m.Results {
		if result == Pending {
			m.Results[i] = FirstWins
		}
	}
	return m
}

// Excused reports whether a defender who never came to a match keeps the place. On a live clock a challenge may come
// while they sleep, but one who never answers must not hold the place for ever.
func (r Rung) Excused(live bool, now time.Time) bool {
	return live && now.Sub(r.ActiveAt) < LiveLadderGrace
}

// Idle returns those who have not played for too long. The first has nobody to challenge, and so is never idle.
func (l Rungs) Idle(now time.Time) (idle Rungs) {
	for i, r := range l {
		if i > 0 && r.Challenging+r.Defending == 0 && now.Sub(r.ActiveAt) >= LadderIdleTime {
			idle = append(idle, r)
		}
	}
	return idle
}
