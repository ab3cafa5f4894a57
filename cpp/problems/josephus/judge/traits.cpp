#include <bit>

#include "problems/josephus/judge/judge.hpp"

namespace circlework::josephus {

void inspect(const Token& text, u64 answer, judge::Traits& traits) {
  const auto [n, k] = readInput(text);
  traits.values = {{"n", n}, {"k", k}};
  traits.lap = n;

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

std::string vary(const Token& text, std::size_t value, u64 number) {
  const auto [n, k] = readInput(text);
  if (value == 2) return judge::writeLine({number, 1});
  return judge::writeLine({value == 0 ? number : n, value == 1 ? number : k});
}

std::optional<judge::Game> countOut(const Token& text) {
  const CountingOut game = readInput(text);
  if (game.n > maxDrawnItems) return std::nullopt;
  Work work;
  std::vector<u64> people;
  while (people.size() < game.n) people.push_back(nth(game, people.size() + 1, work));
  return judge::Game{.n = game.n, .order = people};
}

} // namespace circlework::josephus
