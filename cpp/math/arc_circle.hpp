#pragma once

#include <optional>
#include <span>
#include <vector>

#include "base/work.hpp"
#include "math/counting_out.hpp"

namespace circlework {

/// A game in which people are told apart only as marked or not, so the circle is a few arcs however
/// large n is. Both methods return the turn on which the last marked person leaves.
class ArcCircle {
public:
  /// `marked` is merged, not empty, and within 1 to n.
  ArcCircle(CountingOut game, std::span<const Range> marked);

  [[nodiscard]] u64 left() const { return left_; }
  [[nodiscard]] std::size_t arcCount() const { return arcs_.size(); }

  /// Plays up to `laps` laps, at a step an arc. Returns nothing if a marked person is still there.
  std::optional<u64> playLaps(u64 laps);

  /// Plays to the end, in O(log arcs) a person. Needs left() ≤ RankStream::maxPeople.
  u64 playByTree(Work& work);

  /// What playByTree spends on a person.
  static double treeSteps(std::size_t arcs);

private:
  struct Arc {
    u64 size;
    bool marked;
  };

  void dropEmptyArcs();

  CountingOut game_;
  std::vector<Arc> arcs_;
  u64 left_;
  u64 markedLeft_;
  /// How many the count passes, from the start of the first arc, before the next one leaves.
  u64 skip_;
};

} // namespace circlework
