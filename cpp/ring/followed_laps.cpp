#include "ring/followed_laps.hpp"

#include "base/error.hpp"
#include "math/follower.hpp"
#include "math/gone_among_first.hpp"

namespace circlework {
namespace {

constexpr u64 firstLaps = 3;
constexpr u64 lastLaps = 4;
constexpr double maxLapsBetween = 6;
constexpr double stepsPerFollowedLap = 6;

/// 1, 2, 5, 10, 20 and so on.
u64 roundStride(double laps) {
  for (u64 power = 1;; power *= 10) {
    for (const u64 digit : {1, 2, 5}) {
      if (static_cast<double>(digit * power) * maxLapsBetween >= laps) return digit * power;
    }
  }
}

FollowedLap lapOf(const Follower& follower) {
  const LapStart& start = follower.start;
  return {.number = follower.lap,
          .k = start.k,
          .left = start.left,
          .skip = start.skip,
          .taken = start.goneAmong(start.left),
          .place = follower.place,
          .ahead = start.goneAmong(follower.place)};
}

} // namespace

std::vector<FollowedLap> followedLaps(LapStart first, u64 item, u64 turn, Work& work) {
  requireBetween("place", item, 1, first.left);
  requireBetween("turn", turn, 1, first.left);
  const double expected = lapsOfTurns({.n = first.left, .k = first.k}, turn);
  work.begin(first.k, [&](u64) { return stepsPerFollowedLap * expected; });

  const u64 stride = roundStride(expected);
  std::vector<FollowedLap> laps;
  // Which laps are the last is known only afterwards, so they are played again from `behind`.
  Follower follower{.start = first, .place = item};
  Follower behind = follower;
  for (bool isThere = true; isThere;) {
    const Follower from = follower;
    if (from.lap <= firstLaps || from.lap % stride == 0) laps.push_back(lapOf(from));
    const u64 count = from.lap < firstLaps ? 1 : std::min(stretch, stride - (from.lap % stride));
    isThere = follower.playUntil(from.lap + count);
    if (follower.lap - from.lap >= lastLaps) behind = from;
    work.advance(stepsPerFollowedLap * static_cast<double>(follower.lap - from.lap));
  }

  const u64 tail = follower.lap - std::min(follower.lap, lastLaps) + 1;
  while (!laps.empty() && laps.back().number >= tail) laps.pop_back();
  for (u64 lap = tail; behind.playUntil(lap); ++lap) laps.push_back(lapOf(behind));
  return laps;
}

} // namespace circlework
