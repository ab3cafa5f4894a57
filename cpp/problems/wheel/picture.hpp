#pragma once

#include "problems/ring.hpp"
#include "problems/wheel/input.hpp"

namespace circlework::wheel {

/// The working behind the answer.
struct Facts {
  /// (k + 1) mod n, and its greatest common divisor with n.
  u64 stride = 0;
  u64 divisor = 1;
  /// How many bolts the moves reach before they repeat: n exactly when there is an answer.
  u64 reached = 0;
  /// One move after the lock bolt: the answer, if there is one.
  u64 afterLock = 0;
  bool outsideOriginal = false;
};

Facts facts(const Input& input);

/// The wheel once `turn` bolts are tightened from `start` on, up to Facts::reached. O(log n) an
/// arc.
Frame frame(u64 n, u64 k, u64 start, u64 turn, u64 focus);

} // namespace circlework::wheel
