#include "base/ranges.hpp"

namespace circlework {

std::vector<Range> mergeRanges(std::vector<Range> ranges) {
  std::ranges::sort(ranges, {}, &Range::first);
  std::vector<Range> merged;
  for (const Range& range : ranges) {
    if (merged.empty() || range.first > u128{merged.back().last} + 1) merged.push_back(range);
    else merged.back().last = std::max(merged.back().last, range.last);
  }
  return merged;
}

} // namespace circlework
