#include "problems/cinema/cinema.hpp"

namespace circlework::cinema {

std::vector<Clock> clocks(const Input& input) {
  std::vector<Clock> result;
  for (const Hall& hall : input.halls) {
    const u64 shown = input.t > hall.offset ? (input.t - hall.offset) % hall.period : 0;
    result.push_back({.period = hall.period,
                      .wait = waitFor(hall, input.t),
                      .shown = shown,
                      .offset = hall.offset});
  }
  return result;
}

} // namespace circlework::cinema
