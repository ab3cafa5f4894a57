#pragma once

#include <doctest/doctest.h>

#include <array>
#include <numeric>
#include <random>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "math/counting_out.hpp"

namespace circlework {

inline constexpr auto edges = std::to_array<u64>(
    {1, 2, 3, (1ULL << 31) - 1, 1ULL << 31, (1ULL << 32) - 1, 1ULL << 32, (1ULL << 32) + 1,
     (1ULL << 53) + 1, (1ULL << 63) - 1, 1ULL << 63, (1ULL << 63) + 1, maxU64 - 1, maxU64});

class Random {
public:
  explicit Random(u64 seed) : engine_(seed) {}

  u64 between(u64 low, u64 high) {
    return low + static_cast<u64>(engine_() % (u128{high - low} + 1));
  }

  /// At least 1, and drawn by bit length, so that small and huge values both occur.
  u64 upToBits(u64 bits) { return between(1, maxU64 >> (64 - between(1, bits))); }

private:
  std::mt19937_64 engine_;
};

/// Says every number aloud. Whole silent laps are left out, or a huge k would never end.
inline std::vector<u32> simulate(CountingOut game) {
  std::vector<u32> circle(game.n);
  std::iota(circle.begin(), circle.end(), 1);
  std::vector<u32> order;
  std::size_t at = 0;
  while (!circle.empty()) {
    for (u64 said = (game.k - 1) % circle.size(); said > 0; --said) at = (at + 1) % circle.size();
    order.push_back(circle[at]);
    circle.erase(circle.begin() + static_cast<std::ptrdiff_t>(at));
    if (at == circle.size()) at = 0;
  }
  return order;
}

/// The error that `action` throws, or one with the reason "none".
Error errorOf(const auto& action) {
  try {
    action();
  } catch (const Error& error) {
    return error;
  }
  return {Code::syntax, "none", ""};
}

} // namespace circlework
