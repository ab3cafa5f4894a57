#pragma once

#include <span>

#include "base/integers.hpp"

namespace circlework {

/// Counts `markedLeft` down over a batch of leavers, and returns how many of them went before it
/// reached 0. `markOf` gives 1 for a marked leaver and 0 for any other.
template <class Leaver>
[[gnu::noinline]] u32 countDown(std::span<Leaver> leavers, u32& markedLeft, auto markOf) {
  u32 left = markedLeft;
  u32 counted = 0;
  while (counted < leavers.size() && left > 0) left -= markOf(leavers[counted++]);
  markedLeft = left;
  return counted;
}

} // namespace circlework
