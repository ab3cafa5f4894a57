#pragma once

#include <algorithm>

namespace circlework {

/// std::ranges::sort in a tenth of its code, which every visitor downloads.
void heapSort(auto& items, auto isLess) {
  if (!std::ranges::is_sorted(items, isLess)) std::ranges::partial_sort(items, items.end(), isLess);
}

} // namespace circlework
