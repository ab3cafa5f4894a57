#include "problems/wheel/picture.hpp"

#include <algorithm>
#include <numeric>

#include "problems/wheel/solve.hpp"

namespace circlework::wheel {

Picture picture(const Input& input) {
  const auto [n, k, s] = input;
  requireBolt(n, "s", s);
  const Ring ring{.n = n, .first = 0};
  const u64 reached = n / std::gcd(n, strideOf(n, k));
  std::vector<Seat> path;
  for (u64 moves = 1; moves <= std::min(reached, maxDrawnItems); ++moves) {
    path.push_back(ring.seat(boltAt(n, k, s, moves)));
  }
  return {.bolts = ring.drawnSeats(),
          .path = path,
          .lock = ring.seat(s),
          .reached = reached,
          .outsideOriginal = isOutsideOriginal(input)};
}

} // namespace circlework::wheel
