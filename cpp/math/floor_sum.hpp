#pragma once

#include <span>
#include <vector>

#include "base/integers.hpp"

namespace circlework {

/// For each bound ≤ m, for how many j < count (a·j + b) mod m is below it; a, b < m.
/// O(log m) a bound.
std::vector<u64> countResiduesBelow(u64 count, u64 m, u64 a, u64 b, std::span<const u64> bounds);

} // namespace circlework
