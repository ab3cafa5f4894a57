#include "math/floor_sum.hpp"

#include <utility>

#include "math/modular.hpp"

namespace circlework {
namespace {

/// The sum of ⌊(a·j + b) / m⌋ over j < count, modulo 2^64.
[[gnu::noinline]] u64 floorSum(u64 count, u64 m, u64 a, u64 b) {
  for (u64 sum = 0;; std::swap(m, a)) {
    const u64 pairs = count % 2 == 0 ? count / 2 * (count - 1) : count * (count / 2);
    sum += (pairs * (a / m)) + (count * (b / m));
    a %= m;
    // The same lattice points, counted by rows and not by columns. a < m, so count never grows.
    const u128 top = (u128{a} * count) + (b % m);
    if (top < m) return sum;
    // WebAssembly divides 128 bits in software.
    count = top > maxU64 ? static_cast<u64>(top / m) : static_cast<u64>(top) / m;
    b = static_cast<u64>(top) - (count * m);
  }
}

} // namespace

std::vector<u64> countResiduesBelow(u64 count, u64 m, u64 a, u64 b, std::span<const u64> bounds) {
  // Moving b down by a bound lowers a floor by one just where the residue is below that bound. The
  // sums may wrap, but their difference fits.
  const u64 unmoved = floorSum(count, m, a, b);
  std::vector<u64> counts(bounds.begin(), bounds.end());
  for (u64& bound : counts) {
    bound = unmoved - floorSum(count, m, a, subtractMod(b, bound, m)) + (b < bound ? count : 0);
  }
  return counts;
}

} // namespace circlework
