#include "problems/wheel/wheel.hpp"

namespace circlework::wheel {

void inspect(const Token& text, u64 answer, judge::Traits& traits) {
  const auto [n, k, s] = readInput(text);
  const auto input = [](u64 bolts, u64 passed, u64 lock) {
    return judge::writeLine({bolts, solvableK(bolts, passed), lock % bolts});
  };
  traits.values = {{"n", n, input(7, k, s)}, {"k", k, input(n, 6, s)}, {"s", s, input(n, k, 2)}};

  const u64 sum = s + k + 1;
  traits.add("k = 0", k == 0);
  traits.add("k ≥ n", k >= n);
  traits.add("k + 1 ≥ 2n", k + 1 >= 2 * n);
  traits.add("s = 0", s == 0);
  traits.add("s = n − 1", s == n - 1);
  traits.add("s ≤ k", s <= k);
  traits.add("s + k + 1 = n", sum == n);
  traits.add("s + k + 1 ≥ n", sum >= n);
  traits.add("s + k + 1 > n", sum > n);
  traits.add("s + k + 1 ≥ 2n", sum >= 2 * n);
  traits.add(Condition("last-bolt"), answer == n - 1);
  traits.add(Condition("whole-laps"), k % n == 0);
  traits.add(Condition("even-n"), n % 2 == 0);
  traits.add("s + k + 1 ≥ 2^31", sum >> 31 != 0);
  traits.add("n·(k + 1) ≥ 2^31", (u128{n} * (k + 1)) >> 31 != 0);
  traits.add("n·(k + 1) ≥ 2^63", (u128{n} * (k + 1)) >> 63 != 0);
}

} // namespace circlework::wheel
