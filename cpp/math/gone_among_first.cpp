#include "math/gone_among_first.hpp"

#include <algorithm>

#include "math/lap_start.hpp"

namespace circlework {
namespace {

/// Only the first `leavers` of the lap leave.
[[gnu::noinline]] void playLap(std::span<u64> standing, LapStart lap, u64 leavers) {
  if (leavers == 1) { // the last k laps, which need no division
    for (u64& count : standing) count -= count > lap.skip ? 1 : 0;
    return;
  }
#pragma clang loop unroll(disable)
  for (u64& count : standing) count -= std::min(leavers, lap.goneAmong(count));
}

} // namespace

[[clang::minsize]] std::vector<u64> goneAmongFirst(CountingOut game, u64 turns,
                                                   std::span<const u64> bounds, Work& work) {
  std::vector<u64> counts(bounds.begin(), bounds.end());
  for (LapStart lap = LapStart::first(game); turns > 0; lap.advance()) {
    const u64 leavers = std::min(turns, lap.goneAmong(lap.left));
    playLap(counts, lap, leavers);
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
