#include "problems/cinema/picture.hpp"

#include "problems/cinema/solve.hpp"
#include "problems/ring.hpp"

namespace circlework::cinema {

Picture picture(const Input& input) {
  Picture result{.clocks = {}, .outsideOriginal = isOutsideOriginal(input)};
  for (const Hall& hall : input.halls) {
    const bool open = input.t >= hall.offset;
    const u64 minutesShown = open ? (input.t - hall.offset) % hall.period : 0;
    result.clocks.push_back({.period = hall.period,
                             .wait = waitFor(hall, input.t),
                             .shown = shareOf(minutesShown, hall.period),
                             .open = open});
  }
  return result;
}

} // namespace circlework::cinema
