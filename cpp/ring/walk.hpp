#pragma once

#include <optional>
#include <vector>

#include "ring/course.hpp"

namespace circlework {

/// Moves along a course, on which every place stays. A round is one move by each step, and it
/// always goes on by the same stride. So the ring falls into gcd(n, stride) cycles, and each move
/// of the round keeps to one of them.
class Walk {
public:
  /// O(steps).
  explicit Walk(Course course);

  /// Clockwise, and below n.
  [[nodiscard]] u64 stride() const { return stride_; }
  [[nodiscard]] u64 cycles() const;

  /// The place after so many moves. O(1).
  [[nodiscard]] u64 at(u64 moves) const;

  /// The fewest moves that end on a place of the ring, if any do. O(steps + log n).
  [[nodiscard]] std::optional<u128> movesTo(u64 number) const;

  /// The start and the place after each move count as done. O(steps · log n) an arc.
  [[nodiscard]] TurnAccount account(u64 moves, bool detailed, Work& work) const;

private:
  /// So many places, one stride apart.
  struct Run {
    u64 place = 0;
    u64 length = 0;
  };

  [[nodiscard]] std::vector<Run> visited(u64 moves) const;

  Course course_;
  /// Where each move of the first round begins, as a distance from the top.
  std::vector<u64> stops_;
  u64 stride_ = 0;
};

} // namespace circlework
