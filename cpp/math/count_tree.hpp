#pragma once

#include <optional>
#include <ranges>

#include "math/count_level.hpp"

namespace circlework {

/// A row of groups of people, fewer than 2^31 in all, from which people are taken by rank.
class CountTree {
public:
  [[clang::minsize]] explicit CountTree(std::vector<u32> groupSizes) {
    while (groupSizes.size() > smallRootChildren) levels_.emplace_back(groupSizes);
    if (groupSizes.size() > 1) smallRoot_.emplace(groupSizes);
  }

  static u32 depthFor(std::size_t groups) {
    u32 depth = 0;
    for (; groups > 1; groups = (groups + fanOut - 1) / fanOut) ++depth;
    return depth;
  }

  /// Takes out each person in turn; the searches end at their groups. O(log groups) a person.
  void takeOut(std::span<Search> batch) {
    if (smallRoot_) smallRoot_->descend(batch);
    for (auto& level : levels_ | std::views::reverse) level.descend(batch);
  }

private:
  /// A root with so few children is one vector and not four.
  static constexpr u32 smallRootChildren = 4;

  std::optional<CountLevel<u32, smallRootChildren>> smallRoot_;
  std::vector<CountLevel<u32>> levels_;
};

} // namespace circlework
