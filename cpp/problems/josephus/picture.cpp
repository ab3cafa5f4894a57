#include "problems/josephus/picture.hpp"

#include "math/nth_leaver.hpp"

namespace circlework::josephus {

Picture picture(CountingOut game) {
  requireGame(game);
  const Ring ring{.n = game.n, .first = 1};
  Work work;
  Picture result{.people = ring.drawnSeats(), .path = {}};
  for (u64 turn = 1; turn <= ring.drawnTurns(); ++turn) {
    result.path.push_back(ring.seat(nthLeaver(game, turn, work)));
  }
  return result;
}

} // namespace circlework::josephus
