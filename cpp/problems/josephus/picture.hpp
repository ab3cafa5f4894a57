#pragma once

#include "problems/josephus/input.hpp"
#include "problems/ring.hpp"

namespace circlework::josephus {

struct Picture {
  std::vector<Seat> people;
  /// The people in the order of leaving; cut short on a large ring.
  std::vector<Seat> path;
};

Picture picture(CountingOut game);

} // namespace circlework::josephus
