#include <algorithm>

#include "problems/cinema/judge/judge.hpp"

namespace circlework::cinema {

void inspect(const Token& text, u64 /*answer*/, judge::Traits& traits) {
  const auto [halls, t] = readInput(text);
  const u64 a = halls[0].period;
  const u64 b = halls[1].period;
  traits.values = {{"a", a}, {"b", b}, {"t", t}};

  const u64 first = waitFor(halls[0], t);
  const u64 second = waitFor(halls[1], t);
  traits.add("t = 0", t == 0);
  traits.add("a = b", a == b);
  traits.add("a > b", a > b);
  traits.add("a < b", a < b);
  traits.add("t < min(a, b)", t < std::min(a, b));
  traits.add("t < max(a, b)", t < std::max(a, b));
  traits.add("t > min(a, b)", t > std::min(a, b));
  traits.add("t ≥ 2·min(a, b)", t >= 2 * std::min(a, b));
  traits.add(Condition("equal-waits"), first == second);
  traits.add(Condition("equal-real-waits"), first == second && first > 0);
  traits.add(Condition("first-sooner"), first < second);
  traits.add(Condition("second-sooner"), second < first);
  traits.add(Condition("longer-sooner"), a > b ? first < second : a < b && second < first);
  traits.add(Condition("both-start"), first == 0 && second == 0);
  traits.add(Condition("one-starts"), (first == 0) != (second == 0));
  traits.add(Condition("first-starts"), first == 0 && second != 0);
  traits.add(Condition("second-starts"), first != 0 && second == 0);
  traits.add("t + max(a, b) ≥ 2^31", (t + std::max(a, b)) >> 31 != 0);
}

std::string vary(const Token& text, std::size_t value, u64 number) {
  const auto [halls, t] = readInput(text);
  if (value == 3) return judge::writeLine({number + 1, number + 1, 1}, '\n');
  std::array values{halls[0].period, halls[1].period, t};
  values[value] = number;
  return judge::writeLine({values[0], values[1], values[2]}, '\n');
}

/// In each hall, the first start from t on and those around it.
judge::Lists retrace(const Token& text) {
  const auto [halls, t] = readInput(text);
  judge::Lists lists;
  for (const Hall hall : halls) {
    const u64 next = (t + waitFor(hall, t)) / hall.period;
    std::vector<u64>& starts = lists.emplace_back();
    for (u64 film = next <= 4 ? 0 : next - 1; film <= next + 1; ++film) {
      starts.push_back(film * hall.period);
    }
  }
  return lists;
}

} // namespace circlework::cinema
