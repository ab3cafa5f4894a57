#include "judge/bounds.hpp"

#include <algorithm>
#include <bit>

namespace circlework::judge {
namespace {

/// A number above `passed` and below `failed`. Most bounds are round, so those are tried first.
u64 between(u64 passed, u64 failed) {
  std::vector<u64> likely;
  for (const u64 base : {10U, 2U}) {
    for (u128 power = base; power <= failed; power *= base) {
      for (const u128 number : {power - 1, power}) {
        if (number > passed && number < failed) likely.push_back(static_cast<u64>(number));
      }
    }
  }
  std::ranges::sort(likely);
  return likely.empty() ? passed + ((failed - passed) / 2) : likely[likely.size() / 2];
}

std::optional<std::string> inputInGap(const JudgedProblem& problem, Cases cases,
                                      std::size_t value) {
  std::optional<u64> lastPassed;
  const Case* firstFailed = nullptr;
  for (const Case& one : cases) {
    const u64 number = one.numberOf(value);
    if (one.run->verdict == Verdict::passed) lastPassed = std::max(lastPassed.value_or(0), number);
    else if (firstFailed == nullptr || number < firstFailed->numberOf(value)) firstFailed = &one;
  }
  // Where a limit is the failure, each step would take long and the bound is the machine's.
  if (!lastPassed || firstFailed == nullptr || firstFailed->run->verdict > Verdict::crashed) {
    return std::nullopt;
  }
  if (*lastPassed + 1 >= firstFailed->numberOf(value)) return std::nullopt;
  const u64 number = between(*lastPassed, firstFailed->numberOf(value));
  return problem.vary(asInput(firstFailed->run->input), value, number);
}

} // namespace

Trials tighten(const JudgedProblem& problem, Runs runs) {
  const std::vector<Case> cases = casesOf(problem, runs);
  for (std::size_t value = 0; value < countValues(cases); ++value) {
    const auto input = inputInGap(problem, cases, value);
    if (input && findRun(runs, *input) == nullptr) return {{*input}};
  }
  return {};
}

std::string writeBound(u64 bound) {
  if (bound >> 15 == 0 || !std::has_single_bit(bound)) return writeLimit(bound);
  return "2^" + std::to_string(std::countr_zero(bound));
}

} // namespace circlework::judge
