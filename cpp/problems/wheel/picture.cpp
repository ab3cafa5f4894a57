#include "problems/wheel/wheel.hpp"

#include <algorithm>
#include <numeric>

#include "math/floor_sum.hpp"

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
  TurnAccount account;
  account.ring = {.n = n, .first = 0};
  for (u64 moves = turn - std::min(turn, maxDrawnItems); moves < turn; ++moves) {
    account.path.push_back(boltAt(n, k, start, moves));
  }
  if (turn > 1) {
    account.count = {.laps = k / n, .lapSize = n, .rest = k % n};
    account.countsAfter = boltAt(n, k, start, turn - 2);
  }
  account.doneAmongFirst = [&](std::span<const u64> bounds) {
    return countResiduesBelow(turn, n, known.stride, start, bounds);
  };
  return frameOf(account, focus);
}

} // namespace circlework::wheel
