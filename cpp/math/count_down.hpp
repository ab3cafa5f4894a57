#pragma once

#include <span>

#include "base/integers.hpp"

namespace circlework {

/// Counts `markedLeft` down over a batch of leavers, and returns how many of them passed before it
/// reached 0. `markOf` gives 1 for a marked leaver and 0 for any other.
template <class Leaver>
[[gnu::noinline]] u32 countDown(std::span<Leaver> leavers, u32& markedLeft, auto markOf) {
  u32 left = markedLeft;
  u32 passed = 0;
  while (passed < leavers.size() && left > 0) left -= markOf(leavers[passed++]);
  markedLeft = left;
  return passed;
}

} // namespace circlework
