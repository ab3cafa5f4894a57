#include "problems/wheel/wheel.hpp"

#include <numeric>

#include "math/modular.hpp"

namespace circlework::wheel {

u64 strideOf(u64 n, u64 k) { return addMod(k % n, 1 % n, n); }

Walk walkFrom(u64 n, u64 k, u64 start) {
  requireBolt(n, "start", start);
  return Walk({.ring = {.n = n, .first = 0}, .start = start, .steps = {{.size = strideOf(n, k)}}});
}

u64 solvableK(u64 n, u64 k) {
  while (std::gcd(n, k + 1) != 1) --k;
  return k;
}

u64 start(const Input& input) {
  const auto [n, k, s] = input;
  requireBolt(n, "s", s);
  const Walk walk = walkFrom(n, k, s);
  const u64 common = walk.cycles();
  if (common != 1) {
    throw Error(Code::noSolution, "short-cycle", "k",
                {{"n", std::to_string(n)},
                 {"gcd", std::to_string(common)},
                 {"reached", std::to_string(n / common)}});
  }
  // n moves lead back to the first bolt, so it is one move after the last.
  return walk.at(1);
}

u64 boltAt(u64 n, u64 k, u64 start, u64 moves) { return walkFrom(n, k, start).at(moves); }

std::optional<u64> movesTo(u64 n, u64 k, u64 start, u64 bolt) {
  const Walk walk = walkFrom(n, k, start);
  requireBolt(n, "bolt", bolt);
  return walk.movesTo(bolt); // fewer than n
}

std::string solve(const Token& text, Work& /*work*/) {
  return std::to_string(start(readInput(text))) + '\n';
}

} // namespace circlework::wheel
