#include <algorithm>

#include "problems/sweets/sweets.hpp"

namespace circlework::sweets {

void inspect(const Token& text, u64 answer, judge::Traits& traits) {
  const Input test = readInput(text)[0];
  const u64 n = test.n;
  const u64 k = test.k;
  const auto input = [](u64 step, std::string_view bits) {
    return ("1\n" + judge::writeLine({bits.size(), step})).append(bits).append("\n");
  };
  // Every sweet is liked where k is lowered, so that the game is no shorter for it.
  traits.values = {{"n", n, input(std::min<u64>(k, 9), "000000001")},
                   {"k", k, input(std::min<u64>(n, 2), std::string(test.bits.size(), '1'))}};

  const auto liked = static_cast<u64>(std::ranges::count(test.bits, '1'));
  traits.add("n = 1", n == 1);
  traits.add("k = 1", k == 1);
  traits.add("k = n", k == n);
  traits.add(Condition("none-liked"), liked == 0);
  traits.add(Condition("last-eaten"), answer == n);
  traits.add(Condition("all-liked"), liked == n);
  traits.add(Condition("one-liked"), liked == 1);
  traits.add(Condition("several-liked"), liked > 1);
  traits.add(Condition("first-liked"), test.likes(1));
  traits.add(Condition("last-liked"), test.likes(n));
  traits.add(Condition("second-lap"), answer > 0 && (answer - 1) * k >= n);
  traits.add("n > 255", n > 255);
}

} // namespace circlework::sweets
