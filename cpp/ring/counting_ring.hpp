#pragma once

#include "base/work.hpp"
#include "math/counting_out.hpp"
#include "math/lap_start.hpp"
#include "ring/frame.hpp"

namespace circlework {

/// One pass over what is left, on which at least one item goes.
struct Lap {
  /// How many items there are as it begins, and how many of them it passes before the first goes.
  u64 left = 0;
  u64 skip = 0;
  /// How many go.
  u64 taken = 0;
  /// For each bound x, how many of items 1 to x are left as it begins.
  std::vector<u64> ends;
};

/// Up to this many items, a picture has a spoke for each.
inline constexpr u64 maxSpokes = 1000;

/// Where the count is when it takes an item.
struct Departure {
  u64 number = 0;
  /// The item's place as a share of the ring, plus one for each earlier `Lap`.
  double laps = 0;
};

/// Items 1 to n, of which every k-th goes.
struct CountingRing {
  u64 n = 1;
  u64 k = 1;
  /// Whether item 1 goes on turn 1, before any counting.
  bool firstGoesFirst = false;

  /// The item that goes on a turn from 1 to n.
  u64 itemOn(u64 turn, Work& work) const;

  /// The ring after `turn` turns, the last of which took `current`. Fewer arcs keep the work
  /// bounded, and where even a few are too many, or without `detailed`, the frame has no details.
  Frame frame(u64 turn, u64 current, u64 focus, bool detailed, Work& work) const;

  [[nodiscard]] LapStart firstLap() const;

  /// The first `count` laps, or all if they are fewer. O(count · bounds).
  [[nodiscard]] std::vector<Lap> laps(std::vector<u64> bounds, u32 count) const;

  /// Every item in the order of going, or none if n > maxSpokes. O(n²).
  [[nodiscard]] std::vector<Departure> departures() const;

private:
  [[nodiscard]] u64 uncounted() const { return firstGoesFirst ? 1 : 0; }
  [[nodiscard]] CountingOut game() const { return {.n = n - uncounted(), .k = k}; }
  [[nodiscard]] u64 leaver(u64 turn, Work& work) const;
  [[nodiscard]] std::vector<u64> gone(u64 turn, std::span<const u64> bounds, Work& work) const;
};

} // namespace circlework
