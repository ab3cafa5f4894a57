#pragma once

#include "math/lap_start.hpp"

namespace circlework {

/// One person as a lap begins.
struct Follower {
  LapStart start;
  /// Among those who are left, and the lap's number. Both are from 1.
  u64 place = 1;
  u64 lap = 1;

  /// Plays on to the start of lap `goal`. Returns false, and stops, on the lap that takes the
  /// person.
  bool playUntil(u64 goal);
};

} // namespace circlework
