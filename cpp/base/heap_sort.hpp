#pragma once

#include <algorithm>

namespace circlework {

/// std::ranges::sort in much less code, which matters since every visitor downloads it.
void heapSort(auto& items, auto isLess) {
  if (!std::ranges::is_sorted(items, isLess)) std::ranges::partial_sort(items, items.end(), isLess);
}

} // namespace circlework
