#include "problems/wheel/picture.hpp"

#include <algorithm>
#include <numeric>

#include "math/floor_sum.hpp"
#include "problems/wheel/solve.hpp"

namespace circlework::wheel {

Facts facts(const Input& input) {
  const auto [n, k, s] = input;
  requireBolt(n, "s", s);
  const u64 divisor = std::gcd(n, strideOf(n, k));
  return {.stride = strideOf(n, k),
          .divisor = divisor,
          .reached = n / divisor,
          .afterLock = boltAt(n, k, s, 1),
          .outsideOriginal = isOutsideOriginal(input)};
}

Frame frame(u64 n, u64 k, u64 start, u64 turn, u64 focus) {
  requireBolt(n, "start", start);
  const Facts known = facts({.n = n, .k = k, .s = start});
  requireBetween("turn", turn, 0, known.reached);
  Turn told;
  told.ring = {.n = n, .first = 0};
  for (u64 moves = turn - std::min(turn, maxDrawnItems); moves < turn; ++moves) {
    told.path.push_back(boltAt(n, k, start, moves));
  }
  if (turn > 1) {
    told.count = {.laps = k / n, .lapSize = n, .rest = k % n};
    told.countsAfter = boltAt(n, k, start, turn - 2);
  }
  told.doneAmongFirst = [&](std::span<const u64> bounds) {
    return countResiduesBelow(turn, n, known.stride, start, bounds);
  };
  return frameOf(told, focus);
}

} // namespace circlework::wheel
