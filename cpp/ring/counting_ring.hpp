#pragma once

#include "base/work.hpp"
#include "math/lap_start.hpp"
#include "math/leaving_order.hpp"
#include "ring/course.hpp"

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

/// The whole order is found only up to this many items. Changing counts have no other method.
inline constexpr u64 maxOrderItems = 50'000'000;

/// Where the count is when it takes an item.
struct Departure {
  u64 number = 0;
  /// How far the count has come, in laps. Those on which nothing goes are left out.
  double laps = 0;
  /// Where that has led, in laps clockwise from the top.
  double angle = 0;
  bool isAnticlockwise = false;
};

/// Counting out along a course, whose steps are the counts. Its start says "one", and in a later
/// count the leaver's nearest neighbour in that count's direction does.
///
/// The methods work on seats, which go from 1 at the start in the direction of the first count.
class CountingRing {
public:
  /// `firstGoesFirst` takes the start on turn 1, before any counting. It needs a single count.
  explicit CountingRing(Course course, bool firstGoesFirst = false);

  /// Items 1 to n, of which every k-th goes.
  CountingRing(u64 n, u64 k, bool firstGoesFirst = false);

  [[nodiscard]] u64 size() const { return course_.ring.n; }
  [[nodiscard]] u64 firstCount() const { return course_.steps.front().size; }
  [[nodiscard]] bool hasOneCount() const { return course_.steps.size() == 1; }
  [[nodiscard]] u64 seatOf(u64 number) const;

  /// The item that goes on a turn from 1 to n. It checks its estimate of the work first, as do
  /// the next two.
  u64 itemOn(u64 turn, Work& work) const;

  /// The turn on which an item of the ring goes. This and the next are not for firstGoesFirst.
  u64 turnOf(u64 number, Work& work) const;

  void order(const LeaverSink& sink, Work& work) const;

  /// The ring after `turn` turns, the last of which took `current`. Fewer arcs keep the work
  /// bounded, and where even a few are too many, or without `detailed`, the frame has no details.
  Frame frame(u64 turn, u64 current, u64 focus, bool detailed, Work& work) const;

  /// These two are for a single count, and speak of seats.
  [[nodiscard]] LapStart firstLap() const;

  /// The first `count` laps, or all if they are fewer. O(count · bounds).
  [[nodiscard]] std::vector<Lap> laps(std::vector<u64> bounds, u32 count) const;

  /// Every item in the order of going, or none if n > maxSpokes. O(n²).
  [[nodiscard]] std::vector<Departure> departures() const;

private:
  [[nodiscard]] bool isMirrored() const { return course_.steps.front().isNegative; }
  [[nodiscard]] u64 numberOf(u64 seat) const;
  [[nodiscard]] u64 uncounted() const { return firstGoesFirst_ ? 1 : 0; }
  [[nodiscard]] CountingOut game() const;
  /// The seat that goes on a turn, for a single count.
  [[nodiscard]] u64 leaver(u64 turn, Work& work) const;
  /// Plays changing counts for so many turns, or until `take` returns false for a turn's seat.
  void play(u64 turns, const std::function<bool(u64 turn, u64 seat)>& take, Work& work) const;
  void sendSeats(const LeaverSink& sink, Work& work) const;
  void addDetails(TurnAccount& account, u64 turn, Work& work) const;
  void addPlayedDetails(TurnAccount& account, u64 turn, Work& work) const;
  /// For each x, how many of the first x items are gone.
  [[nodiscard]] std::vector<u64> gone(u64 turn, std::span<const u64> bounds, Work& work) const;

  Course course_;
  bool firstGoesFirst_;
};

} // namespace circlework
