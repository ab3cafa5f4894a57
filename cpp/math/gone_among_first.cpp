#include "math/gone_among_first.hpp"

#include <algorithm>

#include "math/divide.hpp"

namespace circlework {
namespace {

/// On this lap the people of ranks skip, skip + k, … leave, `leavers` of them in all.
[[gnu::noinline]] void playLap(std::span<u64> standing, u64 skip, u64 k, u64 leavers) {
  if (leavers == 1) { // the last k laps, which need no division
    for (u64& count : standing) count -= count > skip ? 1 : 0;
    return;
  }
  for (u64& count : standing) {
    if (count > skip) count -= std::min(leavers, divide(count - 1 - skip, k).quotient + 1);
  }
}

} // namespace

std::vector<u64> goneAmongFirst(CountingOut game, u64 turns, std::span<const u64> bounds,
                                Work& work) {
  std::vector<u64> counts(bounds.begin(), bounds.end());
  for (u64 left = game.n, skip = game.k - 1; turns > 0;) {
    skip %= left; // passes over laps on which nobody leaves
    const u64 after = left - 1 - skip;
    const u64 leavers = std::min(turns, (after / game.k) + 1);
    playLap(counts, skip, game.k, leavers);
    skip = game.k - 1 - (after % game.k);
    left -= leavers;
    turns -= leavers;
    work.advance(static_cast<double>(counts.size()));
  }
  for (std::size_t i = 0; i < counts.size(); ++i) counts[i] = bounds[i] - counts[i];
  return counts;
}

double lapsOfTurns(CountingOut game, u64 turns) {
  return turns == 0 ? 0 : 1 + lapsUntil(game, game.n - turns + 1);
}

} // namespace circlework
