#include "ring/counting_ring.hpp"

#include <algorithm>
#include <numeric>

#include "base/error.hpp"
#include "math/gone_among_first.hpp"
#include "math/nth_leaver.hpp"

namespace circlework {
namespace {

/// What fits between two frames of an animation, and what is worth waiting for at all.
constexpr double quickSteps = 1.9e6;
constexpr double maxFrameSteps = 1e8;

/// Besides the arcs there are the magnifier's bounds and the previous turn's item to find.
double stepsFor(double laps, u64 arcs) {
  return laps * static_cast<double>(arcs + magnifiedItems + 4);
}

/// A lap changes an arc's share by about 1/k, so where laps are many, few arcs hide nothing.
u64 affordableArcs(double laps) {
  for (const u64 arcs : {maxArcs, u64{90}, u64{36}}) {
    if (stepsFor(laps, arcs) <= quickSteps) return arcs;
  }
  return 12;
}

} // namespace

u64 CountingRing::leaver(u64 turn, Work& work) const {
  return turn <= uncounted() ? turn : uncounted() + nthLeaver(game(), turn - uncounted(), work);
}

std::vector<u64> CountingRing::gone(u64 turn, std::span<const u64> bounds, Work& work) const {
  const u64 head = std::min(turn, uncounted());
  std::vector<u64> counts(bounds.begin(), bounds.end());
  for (u64& bound : counts) bound -= std::min(bound, uncounted());
  counts = goneAmongFirst(game(), turn - head, counts, work);
  for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += std::min(bounds[i], head);
  return counts;
}

u64 CountingRing::itemOn(u64 turn, Work& work) const {
  requireBetween("k", k, 1);
  requireBetween("turn", turn, 1, n);
  if (turn <= uncounted()) return turn;
  work.begin(k, [&](u64 tried) {
    return nthLeaverSteps({.n = game().n, .k = tried}, turn - uncounted());
  });
  return leaver(turn, work);
}

LapStart CountingRing::firstLap() const {
  requireGame({.n = n, .k = k});
  return {.k = k, .left = n, .skip = firstGoesFirst ? 0 : (k - 1) % n};
}

std::vector<Lap> CountingRing::laps(std::vector<u64> bounds, u32 count) const {
  for (const u64 bound : bounds) requireBetween("place", bound, 0, n);
  std::vector<Lap> result;
  for (LapStart lap = firstLap(); lap.left > 0 && result.size() < count; lap.advance()) {
    result.push_back(
        {.left = lap.left, .skip = lap.skip, .taken = lap.goneAmong(lap.left), .ends = bounds});
    for (u64& bound : bounds) bound -= lap.goneAmong(bound);
  }
  return result;
}

std::vector<Departure> CountingRing::departures() const {
  requireGame({.n = n, .k = k});
  std::vector<u64> left(n <= maxSpokes ? n : 0);
  std::iota(left.begin(), left.end(), 1);
  std::vector<Departure> result;
  for (u64 next = 0, laps = 0; !left.empty();) {
    const u64 skipped = result.size() < uncounted() ? 0 : k - 1;
    if (!result.empty() && skipped >= left.size() - next) ++laps;
    next = (next + (skipped % left.size())) % left.size();
    const double at = Ring{.n = n, .first = 1}.at(left[next]);
    result.push_back({.number = left[next], .laps = static_cast<double>(laps) + at});
    left.erase(left.begin() + static_cast<std::ptrdiff_t>(next));
  }
  return result;
}

Frame CountingRing::frame(u64 turn, u64 current, u64 focus, bool detailed, Work& work) const {
  requireGame({.n = n, .k = k});
  requireBetween("turn", turn, 0, n);
  const bool isCounted = turn > uncounted();
  const double laps = isCounted ? lapsOfTurns(game(), turn - uncounted()) : 0;
  TurnAccount account;
  account.ring = {.n = n, .first = 1};
  account.countsOut = true;
  account.arcs = affordableArcs(laps);
  if (isCounted) {
    const u64 left = n - turn + 1;
    account.count = {.laps = (k - 1) / left, .lapSize = left, .rest = ((k - 1) % left) + 1};
  }
  if (detailed && stepsFor(laps, account.arcs) <= maxFrameSteps) {
    work.begin(k, [&](u64) { return stepsFor(laps, account.arcs); });
    const u64 earlier = n <= maxDrawnItems || turn < 2 ? 1 : turn - 1;
    for (u64 i = earlier; i < turn; ++i) account.path.push_back(leaver(i, work));
    if (isCounted) account.countsAfter = turn == 1 ? n : account.path.back();
    account.doneAmongFirst = [&](std::span<const u64> bounds) { return gone(turn, bounds, work); };
  }
  if (turn > 0) account.path.push_back(current);
  return frameOf(account, focus);
}

} // namespace circlework
