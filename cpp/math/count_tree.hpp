#pragma once

#include <algorithm>
#include <cstdint>
#include <ranges>

#include "math/count_level.hpp"

namespace circlework {

/// A row of groups of people, fewer than 2^31 in all, from which people are taken by rank.
class CountTree {
public:
  explicit CountTree(std::vector<u32> groupSizes) {
    while (groupSizes.size() > 1) levels_.emplace_back(groupSizes);
  }

  static u32 depthFor(std::size_t groups) {
    u32 depth = 0;
    for (; groups > 1; groups = (groups + fanOut - 1) / fanOut) ++depth;
    return depth;
  }

  /// Takes out the person of each rank in turn. Writes their groups, and turns the ranks into ranks
  /// within those groups. O(log groups) a person.
  void takeOut(std::span<u32> groups, std::span<u32> ranks) {
    std::ranges::fill(groups, 0);
    for (auto& level : levels_ | std::views::reverse) level.descend(groups, ranks);
  }

private:
  std::vector<CountLevel<std::int32_t>> levels_;
};

} // namespace circlework
