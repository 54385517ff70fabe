package tablebase

import "context"

// solveOpening works back from the stage with no captures to the positions with tigers in hand, a tiger at a time,
// and writes their tables. Every turn of the tigers places one, so one pass is enough.
func (v *solver) solveOpening(ctx context.Context) error {
	next, stopped := v.space, v.stopped
	for count := len(v.openings) - 1; count >= 0; count-- {
		s := v.openings[count]
		whole, placing, moving := newLayer(s.slots, 0, v.goats), newLayer(s.slots, 0, v.goats-1), newLayer(s.slots, v.goats, v.goats)
		var tigers, stoppedHere [goals][]cube
		for g := range goals {
			tigers[g], stoppedHere[g] = newCubes(len(s.homes), s.words()), newCubes(len(s.homes), s.words())
		}
		err := newThreadPool(len(v.threadPool), s.words()).each(ctx, len(s.homes), func(h int, w *workspace) {
			moves := s.movesIn(&s.homes[h])
			for g := range goals {
				clear(w.wins)
				for to := range s.free(s.homes[h].tigers).All() {
					placement := s.tigerPlacement(&s.homes[h], to, next)
					copy(w.result, stopped[g][placement.home]) // into a cube of this space's size
					w.addTigerWins(whole, w.wins, w.result, &placement)
				}
				whole.copy(tigers[g][h], w.wins)
				w.goatsPlay(placing, stoppedHere[g][h], tigers[g][h], moves.placements)
				w.goatsPlay(moving, stoppedHere[g][h], tigers[g][h], moves.goatSteps)
			}
		})
		if err == nil {
			err = v.write(ctx, v.opening(count), func(h int) [][]byte { return cubeBlocks(tigers[toWin][h], tigers[notToLose][h]) })
		}
		if err != nil {
			return err
		}
		next, stopped = s, stoppedHere
	}
	return nil
}
