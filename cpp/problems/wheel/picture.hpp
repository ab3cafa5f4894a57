#pragma once

#include "problems/ring.hpp"
#include "problems/wheel/input.hpp"

namespace circlework::wheel {

struct Picture {
  std::vector<Seat> bolts;
  /// The bolts in the order of tightening, from one move after the lock bolt; cut short if long.
  std::vector<Seat> path;
  Seat lock;
  /// How many bolts the moves reach before they repeat: n exactly when there is an answer.
  u64 reached = 0;
  bool outsideOriginal = false;
};

Picture picture(const Input& input);

} // namespace circlework::wheel
