#pragma once

#include <limits>
#include <span>

#include "base/integers.hpp"

namespace circlework {

/// How many departures go through the trees together: their ranks stay in the first-level cache.
inline constexpr u32 batchSize = 2048;

/// A person on the way down a tree: the one of this rank, from 0, under this node of a level.
struct Search {
  u32 place = 0;
  u32 rank = 0;
};

/// The rank (from 0, among those still there) of each person to leave. It does not depend on who
/// is left, so ranks can be made ahead of the search for their owners.
class RankStream {
public:
  static constexpr u32 maxPeople = (u32{1} << 31) - 1;

  /// `saysOne` is the rank of the person who starts the count; saysOne < people ≤ maxPeople.
  RankStream(u32 people, u64 k, u32 saysOne = 0)
      : skip_(k - 1), remainder_(k - 1), left_(people), rank_(saysOne) {}

  [[nodiscard]] u32 left() const { return left_; }

  /// Starts each search at the root. Needs batch.size() ≤ left().
  void fill(std::span<Search> batch) {
    const bool quotientOftenChanges = skip_ / left_ > left_ / 32;
    if (quotientOftenChanges && skip_ <= std::numeric_limits<u32>::max()) fillByDividing(batch);
    else fillByAdding(batch);
  }

private:
  /// A 32-bit division on every step is cheaper than a branch that is often guessed wrong.
  [[gnu::noinline]] void fillByDividing(std::span<Search> batch) {
    const auto skip = static_cast<u32>(skip_);
    u32 left = left_;
    u32 rank = rank_;
    for (Search& search : batch) {
      rank += skip % left;
      rank -= rank >= left ? left : 0;
      search = {.place = 0, .rank = rank};
      --left;
    }
    left_ = left;
    rank_ = rank;
  }

  /// Never follows fillByDividing, since the quotient only grows.
  [[gnu::noinline]] void fillByAdding(std::span<Search> batch) {
    // Locals, or every store to the batch would reload the members.
    u64 quotient = quotient_;
    u64 remainder = remainder_;
    u32 left = left_;
    u32 rank = rank_;
    for (Search& search : batch) {
      // skip = quotient·left + remainder stays true without a division until the quotient changes.
      if (remainder >= left) {
        quotient = skip_ / left;
        remainder = skip_ - (quotient * left);
      }
      rank += static_cast<u32>(remainder);
      rank -= rank >= left ? left : 0;
      search = {.place = 0, .rank = rank};
      --left;
      remainder += quotient;
    }
    quotient_ = quotient;
    remainder_ = remainder;
    left_ = left;
    rank_ = rank;
  }

  u64 skip_;
  u64 quotient_ = 0;
  u64 remainder_;
  u32 left_;
  u32 rank_;
};

} // namespace circlework
