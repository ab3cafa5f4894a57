#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "base/work.hpp"

// What the pictures of things round a circle have in common.
namespace circlework {

/// Above this a picture shows shaded arcs and a magnifier, since single items would be specks.
inline constexpr u64 maxDrawnItems = 100;
inline constexpr u64 magnifiedItems = 7;
inline constexpr u64 maxArcs = 180;

inline double shareOf(u64 part, u64 whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

/// n items, numbered clockwise from `first`.
struct Ring {
  u64 n = 1;
  u64 first = 0;

  /// Throws unless there is such an item.
  void require(std::string_view field, u64 number) const;

  /// Where an item stands, as a share of a full turn clockwise from the top.
  [[nodiscard]] double at(u64 number) const { return shareOf(number - first, n); }

  /// How many items come before one of so many equal arcs.
  [[nodiscard]] u64 before(u64 arc, u64 arcs) const {
    return static_cast<u64>(u128{n} * arc / arcs);
  }
};

struct Item {
  u64 number = 0;
  double at = 0;
  bool done = false;
  /// What the count said on it on this turn's last lap, or 0.
  u64 count = 0;
  /// How far along that lap it stands: 1 at the turn's own item.
  double along = 0;
};

/// A turn's count: whole laps of so many items, and then the rest.
struct Count {
  u64 laps = 0;
  u64 lapSize = 0;
  u64 rest = 0;
};

/// For a count of at least 1. Its last lap is never empty.
inline Count countOf(u64 count, u64 lapSize) {
  return {.laps = (count - 1) / lapSize, .lapSize = lapSize, .rest = ((count - 1) % lapSize) + 1};
}

/// A ring after some turns.
struct Frame {
  /// All of a small ring, or those under the magnifier.
  std::vector<Item> items;
  /// For a large ring, the exact share done in each of equal arcs.
  std::vector<double> arcs;
  /// The items of the last few turns in order; on a small ring, of all.
  std::vector<Item> path;
  /// How many items are done.
  u64 done = 0;
  Count count;
  /// Where the last lap begins and how far it goes, in shares of the ring. That is 0 without a
  /// count, and negative anticlockwise.
  double from = 0;
  double sweep = 0;
  /// False if it would take too long to tell what is done. Only numbers and places are known then.
  bool detailed = false;
};

/// What a count says a number on.
enum class Counted : u8 {
  /// Every item before the turn's own.
  passed,
  /// Those, and the turn's own.
  all,
  /// The same without those that are done.
  left,
};

/// A problem's account of one turn, from which the frame follows.
struct TurnAccount {
  Ring ring;
  /// Item numbers, ending with this turn's.
  std::vector<u64> path;
  Count count;
  /// The item after which the count begins, if there is a count.
  std::optional<u64> countsAfter;
  bool isAnticlockwise = false;
  Counted counted = Counted::all;
  u64 arcs = maxArcs;
  /// For each x, how many of the first x items are done. Missing where that costs too much.
  std::function<std::vector<u64>(std::span<const u64>)> doneAmongFirst;

  /// Whether doneAmongFirst is worth waiting for, if each x takes so many steps. If it is, this
  /// chooses few enough arcs and begins the work.
  bool affords(double stepsEach, Work& work);
};

/// `focus` is the item under the magnifier.
Frame frameOf(const TurnAccount& turn, u64 focus);

} // namespace circlework
