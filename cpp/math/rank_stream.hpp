#pragma once

#include <span>

#include "math/divide.hpp"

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
  RankStream(u32 people, u64 k, u32 saysOne = 0) : skip_(k - 1), left_(people), rank_(saysOne) {}

  [[nodiscard]] u32 left() const { return left_; }

  /// Starts each search at the root. Needs 1 ≤ batch.size() ≤ left().
  [[gnu::noinline]] void fill(std::span<Search> batch) {
    // Locals, or every store to the batch would reload the members.
    const u64 skip = skip_;
    u32 left = left_;
    u32 rank = rank_;
    Division byLeft = divide(skip, left);
    for (Search& search : batch) {
      // skip = quotient·left + remainder stays true without a division until the quotient changes.
      if (byLeft.remainder >= left) byLeft = divide(skip, left);
      rank += static_cast<u32>(byLeft.remainder);
      rank -= rank >= left ? left : 0;
      search = {.place = 0, .rank = rank};
      --left;
      byLeft.remainder += byLeft.quotient;
    }
    left_ = left;
    rank_ = rank;
  }

private:
  u64 skip_;
  u32 left_;
  u32 rank_;
};

/// How many a count passes over, without its whole laps.
inline u32 skippedBy(u64 count, u32 left) {
  return static_cast<u32>(count <= left ? count - 1 : divide(count - 1, left).remainder);
}

/// A RankStream for counts that repeat as a whole. None is 0, and a negative one goes backwards.
class ChangingRankStream {
public:
  /// The first count goes on as if someone had just left from before rank 0.
  ChangingRankStream(u32 people, std::span<const Signed> counts) : counts_(counts), left_(people) {}

  [[gnu::noinline]] void fill(std::span<Search> batch) {
    ChangingRankStream now = *this; // a copy stays in registers
    for (Search& search : batch) {
      const auto [size, isNegative] = now.counts_[now.next_];
      const u32 skipped = skippedBy(size, now.left_);
      now.rank_ += isNegative ? now.left_ - 1 - skipped : skipped;
      now.rank_ -= now.rank_ >= now.left_ ? now.left_ : 0;
      search = {.place = 0, .rank = now.rank_};
      --now.left_;
      now.next_ = now.next_ + 1 == now.counts_.size() ? 0 : now.next_ + 1;
    }
    *this = now;
  }

private:
  std::span<const Signed> counts_;
  std::size_t next_ = 0;
  u32 left_;
  u32 rank_ = 0;
};

} // namespace circlework
