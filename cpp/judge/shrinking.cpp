#include "judge/shrinking.hpp"

#include <algorithm>

#include "judge/cases.hpp"
#include "judge/search.hpp"

namespace circlework::judge {
namespace {

constexpr std::size_t samplesOfEachSize = 30;

/// Below this, `narrow` has tried all the smaller inputs.
constexpr u64 leastWorthShrinking = 9;

/// Offers only inputs that would be shown in place of the failure.
class Shrinker {
public:
  Shrinker(const JudgedProblem& problem, Runs runs) : problem_(problem), plan_{runs} {
    const Run* failure = smallestFailure(problem, runs);
    if (failure == nullptr || failure->verdict > Verdict::crashed) return;
    const auto hangs = [&](const Run& run) {
      return run.verdict == Verdict::stalled && isSmall(problem, run.input);
    };
    // If small inputs stall, these would only use up the search's time.
    if (testsIn(problem, failure->input) > 1 || std::ranges::any_of(runs, hangs)) return;
    input_ = failure->input;
    for (const auto& value : caseOf(problem, input_).values) numbers_.push_back(value.number);
    if (std::ranges::max(numbers_) < leastWorthShrinking) numbers_.clear();
  }

  /// The failure's values. None if it is not one to shrink.
  [[nodiscard]] const std::vector<u64>& numbers() const { return numbers_; }

  /// `change` gets a value's index and its number, and returns another.
  void offer(const auto& change) {
    std::string input = input_;
    for (std::size_t i = 0; i < numbers_.size(); ++i) {
      const u64 number = change(i, numbers_[i]);
      if (number != numbers_[i]) input = problem_.vary(asInput(input), i, std::max<u64>(number, 1));
    }
    if (isSimpler(input, input_)) plan_.offer(input);
  }

  [[nodiscard]] Trials trials() const { return plan_.trials; }

private:
  const JudgedProblem& problem_;
  Plan plan_;
  std::string input_;
  std::vector<u64> numbers_;
};

} // namespace

Trials sample(const JudgedProblem& problem, Runs runs) {
  Shrinker shrinker(problem, runs);
  Random random(0);
  for (const u64 most : {20U, 99U, 999U}) {
    for (std::size_t i = 0; i < samplesOfEachSize && !shrinker.numbers().empty(); ++i)
      shrinker.offer([&](std::size_t, u64) { return random.between(1, most); });
  }
  return shrinker.trials();
}

Trials shrink(const JudgedProblem& problem, Runs runs) {
  Shrinker shrinker(problem, runs);
  const auto offerEach = [&](const auto& smaller) {
    for (std::size_t value = 0; value < shrinker.numbers().size(); ++value) {
      shrinker.offer(
          [&](std::size_t i, u64 number) { return i == value ? smaller(number) : number; });
    }
  };
  // The boldest changes come first.
  for (const u64 least : {u64{1}, loweredValue})
    offerEach([&](u64 number) { return std::min(number, least); });
  for (const u64 divisor : {1'000'000U, 1000U, 10U}) {
    shrinker.offer(
        [&](std::size_t, u64 number) { return number > divisor ? number / divisor : number; });
    offerEach([&](u64 number) { return number / divisor; });
  }
  // A large number that is only a little smaller is no easier to read.
  offerEach([](u64 number) { return number > maxSmallValue ? number : number / 2; });
  offerEach([](u64 number) { return number > maxSmallValue || number == 0 ? number : number - 1; });
  return shrinker.trials();
}

} // namespace circlework::judge
