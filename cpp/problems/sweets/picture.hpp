#pragma once

#include "problems/ring.hpp"
#include "problems/sweets/input.hpp"

namespace circlework::sweets {

struct Picture {
  std::vector<Seat> sweets;
  /// The sweets in the order of eating, were Anya never to stop; cut short on a large ring.
  std::vector<Seat> path;
  /// The ring in equal sectors, '1' for each with a liked sweet. On a small ring a sector is a
  /// sweet.
  std::string likedSectors;
  bool outsideOriginal = false;
};

Picture picture(const Input& input);

} // namespace circlework::sweets
