// Package tournament pairs rounds and ranks players. It touches nothing outside its arguments.
// It is the server's own package, not an offered API.
package tournament

// Format is how a tournament decides who meets whom.
type Format string

// The formats.
const (
	RoundRobin Format = "round-robin"
	Swiss      Format = "swiss"
	Ladder     Format = "ladder"
)

// Status is where a player who joined stands.
type Status string

// The statuses. Only a player who is Playing is paired.
const (
	Playing    Status = "playing"
	Eliminated Status = "eliminated" // did not win their group
	Withdrawn  Status = "withdrawn"
	Removed    Status = "removed"
)

// Entrant is a player who joined.
type Entrant struct {
	PlayerID string
	Status   Status
	Place    int // from 1: on a ladder, or else the seeding
}

// Result is how one game of a match ended.
type Result string

// The results.
const (
	Pending    Result = ""
	FirstWins  Result = "first"
	SecondWins Result = "second"
	Drawn      Result = "draw"
	Void       Result = "void" // it scores for nobody
)

// Walkover is the result of both games of a match that a player is out of, and Pending if neither is.
func Walkover(firstOut, secondOut bool) Result {
	switch {
	case firstOut && secondOut:
		return Void
	case firstOut:
		return SecondWins
	case secondOut:
		return FirstWins
	default:
		return Pending
	}
}

// Match is a meeting of two games at once. The first player has the goats in the first game, and the tigers in the second.
type Match struct {
	Round        int
	Stage, Group int       // from 1 in a round robin with groups, and otherwise 0
	Players      [2]string // a bye has no second, and two results of FirstWins
	Results      [2]Result
}

// Bye reports whether the match has one player.
func (m Match) Bye() bool { return m.Players[1] == "" }

// Over reports whether both games have a result.
func (m Match) Over() bool { return m.Results[0] != Pending && m.Results[1] != Pending }

// Points returns what each player has scored so far.
func (m Match) Points() (points [2]float64) {
	for _, result := range m.Results {
		switch result {
		case FirstWins:
			points[0]++
		case SecondWins:
			points[1]++
		case Drawn:
			points[0], points[1] = points[0]+0.5, points[1]+0.5
		}
	}
	return points
}
