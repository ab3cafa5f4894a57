#pragma once

#include <utility>

#include "math/modular.hpp"

namespace circlework {

/// The sum of ⌊(a·j + b) / m⌋ over j < count, modulo 2^64. O(log m).
constexpr u64 floorSum(u64 count, u64 m, u64 a, u64 b) {
  for (u64 sum = 0;; std::swap(m, a)) {
    sum += (static_cast<u64>(u128{count} * (count - 1) / 2) * (a / m)) + (count * (b / m));
    a %= m;
    // The same lattice points, counted by rows and not by columns. a < m, so count never grows.
    const u128 top = (u128{a} * count) + (b % m);
    if (top < m) return sum;
    count = static_cast<u64>(top / m);
    b = static_cast<u64>(top - (u128{count} * m));
  }
}

/// For how many j < count is (a·j + b) mod m below `bound`; a, b < m and bound ≤ m. The sums may
/// wrap, but their difference fits. O(log m).
constexpr u64 countResiduesBelow(u64 count, u64 m, u64 a, u64 b, u64 bound) {
  return floorSum(count, m, a, b) - floorSum(count, m, a, subtractMod(b, bound, m)) +
         (b < bound ? count : 0);
}

} // namespace circlework
