#pragma once

#include <vector>

#include "base/work.hpp"
#include "math/lap_start.hpp"

namespace circlework {

/// A lap as one item sees it.
struct FollowedLap {
  /// From 1.
  u64 number = 0;
  u64 k = 0;
  u64 left = 0;
  u64 skip = 0;
  /// How many go.
  u64 taken = 0;
  /// The item's place among those that are left, from 1.
  u64 place = 0;
  /// How many go up to that place. On the item's last lap it is one of them.
  u64 ahead = 0;
};

/// Follows the item that goes on `turn`. Returns its first laps, its last laps and a few with round
/// numbers between them. O(laps).
std::vector<FollowedLap> followedLaps(LapStart first, u64 item, u64 turn, Work& work);

} // namespace circlework
