#include <bit>

#include "problems/josephus/josephus.hpp"

namespace circlework::josephus {

void inspect(const Token& text, u64 answer, judge::Traits& traits) {
  const auto [n, k] = readInput(text);
  traits.values = {{"n", n, judge::writeLine({7, k})}, {"k", k, judge::writeLine({n, 3})}};

  traits.add("n = 1", n == 1);
  traits.add("k = 1", k == 1);
  traits.add("k = 2", k == 2);
  traits.add("k = n", k == n);
  traits.add("k > n", k > n);
  traits.add("k ≥ n", k >= n);
  traits.add("k > 2", k > 2);
  traits.add(Condition("first-survives"), answer == 1);
  traits.add(Condition("last-survives"), answer == n);
  traits.add(Condition("whole-laps"), k % n == 0);
  traits.add(Condition("power-of-two"), std::has_single_bit(n));
  traits.add(Condition("even-n"), n % 2 == 0);
  traits.add("n·k ≥ 2^31", (n * k) >> 31 != 0);
}

} // namespace circlework::josephus
