#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "base/integers.hpp"

namespace circlework {

/// The same numbers as sorted ranges that neither overlap nor touch. O(r log r).
std::vector<Range> mergeRanges(std::vector<Range> ranges);

/// O(log r).
inline bool contains(std::span<const Range> merged, u64 number) {
  const auto range = std::ranges::lower_bound(merged, number, {}, &Range::last);
  return range != merged.end() && range->first <= number;
}

/// How many numbers there are, for merged ranges that start at 1 or later.
inline u64 countNumbers(std::span<const Range> merged) {
  u64 count = 0;
  for (const Range& range : merged) count += range.last - range.first + 1;
  return count;
}

} // namespace circlework
