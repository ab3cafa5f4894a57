#pragma once

#include "math/counting_out.hpp"
#include "math/divide.hpp"

namespace circlework {

/// Counting out as a lap begins. Laps on which nobody leaves are passed over.
struct LapStart {
  u64 k = 1;
  u64 left = 1;
  /// How many the count passes before the first leaves.
  u64 skip = 0;

  static LapStart first(CountingOut game) {
    return {.k = game.k, .left = game.n, .skip = game.n > 0 ? (game.k - 1) % game.n : 0};
  }

  /// How many of the first `count` leave on this lap.
  [[nodiscard]] u64 goneAmong(u64 count) const {
    return count > skip ? divide(count - 1 - skip, k).quotient + 1 : 0;
  }

  /// Plays the lap.
  void advance() {
    const Division after = divide(left - 1 - skip, k);
    left -= after.quotient + 1;
    skip = k - 1 - after.remainder;
    if (skip >= left && left > 0) skip = divide(skip, left).remainder;
  }
};

} // namespace circlework
