#pragma once

#include <algorithm>
#include <cmath>

#include "base/error.hpp"

namespace circlework {

/// People 1 to n stand in a circle, person 1 says "one", and every k-th leaves. n, k ≥ 1.
struct CountingOut {
  u64 n = 1;
  u64 k = 1;
};

inline void requireGame(CountingOut game) {
  requireBetween("n", game.n, 1);
  requireBetween("k", game.k, 1);
}

/// About how many laps with a departure it takes until only `left` of the n remain; 1 ≤ left ≤ n.
/// A lap removes a k-th of the circle while that is larger than k, and one person after that.
inline double lapsUntil(CountingOut game, u64 left) {
  const u64 knee = std::clamp(game.k, left, game.n);
  const double growth = static_cast<double>(game.n - knee) / static_cast<double>(knee);
  return (static_cast<double>(game.k) * std::log1p(growth)) + static_cast<double>(knee - left);
}

} // namespace circlework
