#pragma once

#include <vector>

#include "base/integers.hpp"

// What the pictures of things round a circle have in common.
namespace circlework {

/// Above this a picture shows a band, since single items would be smaller than a few pixels.
inline constexpr u64 maxDrawnItems = 200;

/// A numbered item on a ring.
struct Seat {
  u64 number = 0;
  /// Where it stands, as a share of a full turn clockwise from the top.
  double at = 0;
};

inline double shareOf(u64 part, u64 whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// n items, numbered clockwise from `first`.
struct Ring {
  u64 n = 1;
  u64 first = 0;

  [[nodiscard]] Seat seat(u64 number) const {
    return {.number = number, .at = shareOf(number - first, n)};
  }

  /// Every item, or none if there are too many to draw.
  [[nodiscard]] std::vector<Seat> drawnSeats() const {
    std::vector<Seat> seats;
    for (u64 i = 0; n <= maxDrawnItems && i < n; ++i) seats.push_back(seat(first + i));
    return seats;
  }

  /// How much of a count that visits every item a picture follows.
  [[nodiscard]] u64 drawnTurns() const { return n <= maxDrawnItems ? n : 12; }
};

} // namespace circlework
