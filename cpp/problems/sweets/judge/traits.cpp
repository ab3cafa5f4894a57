#include <algorithm>
#include <numeric>

#include "problems/sweets/judge/judge.hpp"

namespace circlework::sweets {

void inspect(const Token& text, u64 answer, judge::Traits& traits) {
  const Input test = readInput(text)[0];
  const u64 n = test.n;
  const u64 k = test.k;
  traits.values = {{"n", n}, {"k", k}};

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

/// Every sweet is liked, so that the game is as long as it can be.
std::string vary(const Token& text, std::size_t value, u64 number) {
  const Input test = readInput(text)[0];
  const u64 n = value == 1 ? std::max(test.n, number) : number;
  const u64 k = value == 1 ? number : std::min(test.k, n);
  return ("1\n" + judge::writeLine({n, k})).append(static_cast<std::size_t>(n), '1').append("\n");
}

std::optional<judge::Game> countOut(const Token& text) {
  const Input test = readInput(text)[0];
  if (test.n > maxDrawnItems) return std::nullopt;
  std::vector<u64> left(static_cast<std::size_t>(test.n));
  std::iota(left.begin(), left.end(), 1);
  const auto isLiked = [&](u64 sweet) { return test.likes(sweet); };
  std::vector<u64> gone;
  for (u64 at = 0; std::ranges::any_of(left, isLiked);) {
    if (!gone.empty()) at = (at + ((test.k - 1) % left.size())) % left.size();
    const auto sweet = left.begin() + static_cast<std::ptrdiff_t>(at);
    gone.push_back(*sweet);
    left.erase(sweet);
  }
  return judge::Game{.n = test.n, .order = gone, .bits = std::string(test.bits)};
}

} // namespace circlework::sweets
