#pragma once

#include <algorithm>
#include <vector>

#include "ring/frame.hpp"

namespace circlework {

/// A way round a ring. The steps repeat as a whole, and a negative one goes anticlockwise.
struct Course {
  Ring ring;
  u64 start = 0;
  std::vector<Signed> steps;

  /// Throws unless the start is on the ring and there is a step.
  void require() const {
    ring.require("start", start);
    if (steps.empty()) throw Error(Code::syntax, "missing", "steps");
  }

  /// The same for steps that are counts.
  void requireCounts() const {
    require();
    if (std::ranges::count(steps, Signed()) > 0)
      throw Error(Code::outOfRange, "zero-count", "steps");
  }

  /// The step of a move from 1.
  [[nodiscard]] Signed stepOn(u64 move) const { return steps[(move - 1) % steps.size()]; }
};

} // namespace circlework
