// Once sweet 1 is gone, the other n − 1 are a plain game of counting out.
#include "problems/sweets/sweets.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "base/ranges.hpp"
#include "math/last_marked.hpp"
#include "math/leaving_order.hpp"

namespace circlework::sweets {
namespace {

CountingOut gameAfterFirst(const Input& input) { return {.n = input.n - 1, .k = input.k}; }

std::vector<Range> likedAfterFirst(const Input& input) {
  std::vector<Range> marked;
  for (const auto [first, last] : input.liked) {
    if (last > 1) marked.push_back({.first = std::max<u64>(first, 2) - 1, .last = last - 1});
  }
  return marked;
}

bool likesAnyAfterFirst(const Input& input) {
  return input.bits.empty() ? !input.liked.empty() && input.liked.back().last > 1
                            : input.bits.find('1', 1) != std::string_view::npos;
}

Estimate stepsFor(const Input& input, u64 maxK) {
  const CountingOut game{.n = input.n - 1, .k = std::min(input.k, maxK)};
  if (!input.bits.empty()) return leavingOrderSteps(game);
  const std::vector<Range> liked = likedAfterFirst(input);
  return lastMarkedSteps(game, countNumbers(liked), liked.size());
}

u64 play(const Input& input, Work& work) {
  const CountingOut game = gameAfterFirst(input);
  return 1 + (input.bits.empty() ? lastMarkedTurn(game, likedAfterFirst(input), work)
                                 : lastFlaggedTurn(game, input.bits.substr(1), work));
}

/// Throws if the test is past the limit alone. `number` is from 1, or 0 for the only test.
void requireWithinLimit(const Input& test, std::size_t number) {
  try {
    Work().begin(test.k, [&](u64 k) { return stepsFor(test, k); });
  } catch (Error& error) {
    if (number > 0) error.reason = "too-much-work-in-test";
    if (test.liked.size() > 1)
      error.reason = number > 0 ? "too-many-ranges-in-test" : "too-many-ranges";
    error.details.emplace_back("test", std::to_string(number));
    error.details.emplace_back("ranges", std::to_string(test.liked.size()));
    throw;
  }
}

/// Names the test that is past the limit alone, or else says that only all together are.
[[noreturn]] void refuseTests(std::span<const Input> tests, std::span<const std::size_t> open,
                              double steps) {
  for (const std::size_t i : open) requireWithinLimit(tests[i], tests.size() > 1 ? i + 1 : 0);
  NamedTexts details = Work::describe(steps);
  details.emplace_back("count", std::to_string(tests.size()));
  throw Error(Code::tooLarge, "too-much-work-together", "k", std::move(details));
}

} // namespace

std::vector<u64> eaten(std::span<const Input> tests, Work& work) {
  std::vector<u64> answers(tests.size());
  std::vector<std::size_t> open;
  u64 largestK = 1;
  for (std::size_t i = 0; i < tests.size(); ++i) {
    if (likesAnyAfterFirst(tests[i])) open.push_back(i);
    else answers[i] = tests[i].likes(1) ? 1 : 0;
    largestK = std::max(largestK, tests[i].k);
  }
  const auto openSteps = [&](u64 maxK) {
    Estimate total;
    for (const std::size_t i : open) {
      const Estimate steps = stepsFor(tests[i], maxK);
      total = {total.likely + steps.likely, total.worst + steps.worst};
    }
    return total;
  };

  if (!work.allows(openSteps(largestK).worst)) {
    // An answer may come early all the same. Tests above their share of the limit get a short try.
    double budget = Work::earlyTry;
    const auto count = static_cast<double>(open.size());
    std::erase_if(open, [&](std::size_t i) {
      const Input& test = tests[i];
      if (budget <= 0 || !test.bits.empty()) return false;
      const Estimate steps = stepsFor(test, test.k);
      if (work.allows(steps.worst * count) || steps.likely <= budget / count) return false;
      const auto turn = tryLastMarkedTurn(gameAfterFirst(test), likedAfterFirst(test), budget);
      if (turn) answers[i] = 1 + *turn;
      return turn.has_value();
    });
  }
  const double steps = openSteps(largestK).likely;
  if (steps > Work::limit) refuseTests(tests, open, steps);
  work.begin(largestK, openSteps);
  for (const std::size_t i : open) answers[i] = play(tests[i], work);
  return answers;
}

std::string solve(const Token& text, Work& work) {
  std::string output;
  for (const u64 answer : eaten(readInput(text), work)) output += std::to_string(answer) + '\n';
  return output;
}

} // namespace circlework::sweets
