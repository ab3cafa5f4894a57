#include <algorithm>
#include <numeric>

#include "problems/wheel/judge/judge.hpp"

namespace circlework::wheel {

void inspect(const Token& text, u64 answer, judge::Traits& traits) {
  const auto [n, k, s] = readInput(text);
  traits.values = {{"n", n}, {"k", k}, {"s", s}};
  traits.lap = n;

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

std::string vary(const Token& text, std::size_t value, u64 number) {
  auto [n, k, s] = readInput(text);
  if (value == 0) n = std::max(number, minBolts);
  if (value == 1) k = number;
  if (value >= 2) n = std::max(n, number + 1);
  // Either of n and k can give way, so that every bolt is reached.
  while (value == 1 && std::gcd(n, k + 1) != 1) n = n > maxValue / 2 ? n - 1 : n + 1;
  k = solvableK(n, k);
  if (value == 2) s = number;
  if (value == 3) s = number + n - strideOf(n, k);
  return judge::writeLine({n, k, s % n});
}

judge::Lists retrace(const Token& text) {
  const Input input = readInput(text);
  if (input.n > judge::maxListed) return {};
  std::vector<u64> bolts;
  while (bolts.size() < input.n) {
    bolts.push_back(boltAt(input.n, input.k, start(input), bolts.size()));
  }
  return {bolts};
}

} // namespace circlework::wheel
