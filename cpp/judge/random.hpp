#pragma once

#include "base/integers.hpp"

namespace circlework::judge {

/// SplitMix64. People store seeds, so no release may change what these functions return.
/// Draw once to a statement or inside braces: the order of a call's arguments varies by compiler.
class Random {
public:
  explicit Random(u64 seed) : state_(seed) {}

  u64 next() {
    state_ += 0x9E3779B97F4A7C15;
    u64 mixed = (state_ ^ (state_ >> 30)) * 0xBF58476D1CE4E5B9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
    return mixed ^ (mixed >> 31);
  }

  /// From low to high, both included.
  u64 between(u64 low, u64 high) {
    const u64 count = high - low + 1;
    return count == 0 ? next() : low + (next() % count);
  }

private:
  u64 state_;
};

} // namespace circlework::judge
