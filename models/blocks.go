package models

import "context"

// Blocks reports whether a player has blocked another.
func (s *Store) Blocks(ctx context.Context, playerID, otherID string) (bool, error) {
	n, err := readNumber(ctx, s, "SELECT count(*) FROM blocks WHERE player_id = ? AND blocked_id = ?", playerID, otherID)
	return n > 0, err
}
