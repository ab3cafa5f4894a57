#pragma once

#include <algorithm>
#include <cstring>
#include <memory>

#include "math/rank_stream.hpp"

namespace circlework {

/// The circle as an array, closed up as the count goes round: [0, kept) have been passed on this
/// lap and [next, end) have not.
class Row {
public:
  Row(u32 n, u32 k)
      : people_(std::make_unique_for_overwrite<PeopleArray>(n + block)), end_(n), skip_(k - 1) {
    for (u32 from = 0; from < n; from += batchSize) number(from, std::min(n, from + batchSize));
  }

  [[gnu::noinline]] void takeOut(std::span<u32> leavers) {
    u32* const people = people_.get();
    const u32 skip = skip_;
    u32 kept = kept_;
    u32 next = next_;
    for (u32& leaver : leavers) {
      // Whole blocks overshoot, which is harmless once a block's worth of people has left.
      if (next + skip < end_ && next - kept >= block) {
        for (u32 i = 0; i < skip; i += block) {
          std::memcpy(people + kept + i, people + next + i, block * sizeof(u32));
        }
        kept += skip;
        next += skip;
      } else {
        for (u32 passed = 0;; ++passed) {
          if (next == end_) {
            end_ = kept;
            kept = next = 0;
          }
          if (passed == skip) break;
          people[kept++] = people[next++];
        }
      }
      leaver = people[next++];
    }
    kept_ = kept;
    next_ = next;
  }

private:
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would fill it with zeros first
  using PeopleArray = u32[];
  static constexpr u32 block = 8;

  [[gnu::noinline]] void number(u32 from, u32 to) {
    u32* const people = people_.get();
    for (u32 i = from; i < to; ++i) people[i] = i + 1;
  }

  std::unique_ptr<PeopleArray> people_;
  u32 kept_ = 0;
  u32 next_ = 0;
  u32 end_;
  u32 skip_;
};

} // namespace circlework
