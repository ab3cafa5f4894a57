#pragma once

#include "problems/cinema/input.hpp"

namespace circlework::cinema {

/// One hall at some minute: a film is one turn of the hand.
struct Clock {
  u64 period = 1;
  u64 wait = 0;
  /// The minutes of the film that have been shown.
  u64 shown = 0;
  /// False before the hall's first film.
  bool open = true;
};

/// The halls after `waited` minutes from t, which is at most the answer.
std::vector<Clock> clocks(const Input& input, u64 waited);

/// One hall on the timeline, where minute t is at 0 and the right end is at 1.
struct Lane {
  /// From 0.
  u32 hall = 0;
  double firstStart = 0;
  double nextStart = 0;
  double filmLength = 0;
};

struct Timeline {
  /// The few halls with the shortest waits, in their own order.
  std::vector<Lane> lanes;
  double minuteLength = 0;
  /// The next common start: past 1 if it is too far to show, and negative if there is none.
  double together = -1;
  bool outsideOriginal = false;
};

Timeline timeline(const Input& input);

} // namespace circlework::cinema
