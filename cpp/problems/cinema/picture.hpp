#pragma once

#include "problems/cinema/input.hpp"

namespace circlework::cinema {

/// One hall: a film is one turn of the hand.
struct Clock {
  u64 period = 1;
  u64 wait = 0;
  /// The share of the film that has been shown.
  double shown = 0;
  /// False before the hall's first film.
  bool open = true;
};

struct Picture {
  std::vector<Clock> clocks;
  bool outsideOriginal = false;
};

Picture picture(const Input& input);

} // namespace circlework::cinema
