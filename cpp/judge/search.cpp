#include "judge/search.hpp"

#include <algorithm>
#include <utility>

#include "judge/cases.hpp"
#include "judge/score.hpp"
#include "text/number.hpp"
#include "text/scan.hpp"

namespace circlework::judge {
namespace {

/// What several tests in an input add to its rank.
constexpr int severalTests = 4;

bool isSmaller(const std::string& a, const std::string& b) {
  return a.size() == b.size() ? a < b : a.size() < b.size();
}

/// A wrong answer teaches more than a crash, a crash more than a limit, and one test more than
/// many.
int rankOf(const JudgedProblem& problem, const Run& run) {
  return std::min(static_cast<int>(run.verdict), severalTests - 1) +
         (testsIn(problem, run.input) > 1 ? severalTests : 0);
}

/// Among the runs with a verdict from `first` to `last`.
const Run* smallest(const JudgedProblem& problem, Runs runs, Verdict first, Verdict last) {
  const Run* best = nullptr;
  int bestRank = 0;
  for (const Run& run : runs) {
    if (run.verdict < first || run.verdict > last || !run.rearranged.empty()) continue;
    const int rank = rankOf(problem, run);
    const auto isLess = rank < severalTests ? isSimpler : isSmaller;
    if (best == nullptr || rank < bestRank ||
        (rank == bestRank && isLess(run.input, best->input))) {
      best = &run;
      bestRank = rank;
    }
  }
  return best;
}

/// Which test of the run's input got the first wrong answer, from 0.
u64 failedTest(const JudgedProblem& problem, const Run& run) {
  const u64 first = firstDifference(run.output, answerTo(problem, run.input)).value_or(0);
  return std::min(first, testsIn(problem, run.input) - 1);
}

/// From then on, large values would only use up the search's time.
bool hasHitLimit(const JudgedProblem& problem, Runs runs) {
  return smallest(problem, runs, Verdict::time, Verdict::disk) != nullptr;
}

Inputs affordableInputs(const JudgedProblem& problem, Runs runs) {
  Inputs inputs = smallInputs(problem);
  if (!hasHitLimit(problem, runs)) return inputs;
  std::erase_if(inputs, [&](const std::string& input) {
    return testsIn(problem, input) == 1 && !isSmall(problem, input);
  });
  return inputs;
}

} // namespace

void Plan::offer(const std::string& input) {
  if (findRun(runs, input) == nullptr &&
      std::ranges::find(trials, input, &Trial::input) == trials.end()) {
    trials.push_back({input});
  }
}

bool isSimpler(const std::string& a, const std::string& b) {
  const auto longestIn = [](std::string_view rest) {
    std::size_t longest = 0;
    while (!rest.empty()) longest = std::max(longest, takeToken(rest).size());
    return longest;
  };
  return longestIn(a) == longestIn(b) ? isSmaller(a, b) : longestIn(a) < longestIn(b);
}

Inputs smallInputs(const JudgedProblem& problem) {
  Random random(0);
  Inputs inputs;
  problem.makeSmallInputs(random, inputs);
  std::ranges::sort(inputs, isSmaller);
  inputs.erase(std::ranges::unique(inputs).begin(), inputs.end());
  return inputs;
}

const Run* smallestFailure(const JudgedProblem& problem, Runs runs) {
  return smallest(problem, runs, Verdict::wrong, Verdict::flood);
}

const Run* smallestSlowRun(const JudgedProblem& problem, Runs runs) {
  return smallest(problem, runs, Verdict::time, Verdict::time);
}

std::array<std::string, 2> halvesOf(const JudgedProblem& problem, std::string_view input) {
  const u64 count = testsIn(problem, input);
  return {problem.cutOut(asInput(input), {.first = 0, .last = (count / 2) - 1}),
          problem.cutOut(asInput(input), {.first = count / 2, .last = count - 1})};
}

Trials survey(const JudgedProblem& problem, Runs runs) {
  const Inputs inputs = affordableInputs(problem, runs);
  Plan plan{runs};
  // The strides are prime so as not to fall in step with the loops that made the inputs.
  for (const std::size_t stride : {23U, 7U, 3U, 1U}) {
    for (std::size_t i = 0; i < inputs.size(); i += stride) plan.offer(inputs[i]);
  }
  return plan.trials;
}

Trials widen(const JudgedProblem& problem, Runs runs) {
  const Run* failure = smallestFailure(problem, runs);
  if (failure == nullptr || isSmall(problem, failure->input) || hasHitLimit(problem, runs))
    return {};
  Plan plan{runs};
  for (u64 seed = maxU64; seed > maxU64 - 4; --seed) {
    for (const std::string& input : makeSuite(problem, seed).inputs) {
      if (testsIn(problem, input) == 1) plan.offer(input);
    }
  }
  return plan.trials;
}

Trials narrow(const JudgedProblem& problem, Runs runs) {
  const Run* suspect = smallest(problem, runs, Verdict::wrong, Verdict::stalled);
  if (suspect == nullptr) return {};
  Plan plan{runs};
  const bool hasMany = testsIn(problem, suspect->input) > 1;
  if (hasMany) {
    const u64 test = failedTest(problem, *suspect);
    // Alone, and then after the test that may have left something behind.
    for (const u64 first : {test, std::max<u64>(test, 1) - 1}) {
      plan.offer(problem.cutOut(asInput(suspect->input), {.first = first, .last = test}));
    }
    for (const std::string& half : halvesOf(problem, suspect->input)) plan.offer(half);
  }
  for (const std::string& input : affordableInputs(problem, runs)) {
    if (isSmaller(input, suspect->input)) plan.offer(input);
  }
  return plan.trials;
}

Trials confirm(const JudgedProblem& problem, Runs runs) {
  const Run* stalled = smallest(problem, runs, Verdict::stalled, Verdict::stalled);
  const Run* slow = smallestSlowRun(problem, runs);
  const bool hasOneTest = slow != nullptr && testsIn(problem, slow->input) == 1;
  Plan plan{{}}; // with no runs, since these inputs are to be run again
  // A small input that stalls is all but sure to hang. A large one may just need its time.
  const bool isTelling =
      stalled != nullptr &&
      (isSmall(problem, stalled->input) ? slow == nullptr || isSmaller(stalled->input, slow->input)
                                        : slow != nullptr && !hasOneTest);
  if (isTelling) plan.offer(stalled->input);
  if (slow == nullptr || hasOneTest) return plan.trials;
  // The last test is one alone, at the limits.
  plan.offer(makeSuite(problem, 0).inputs.back());
  return plan.trials;
}

Trials lower(const JudgedProblem& problem, Runs runs) {
  const Run* slow = smallestSlowRun(problem, runs);
  if (slow == nullptr || testsIn(problem, slow->input) > 1) return {};
  Plan plan{runs};
  const Case one = caseOf(problem, slow->input);
  for (std::size_t i = 0; i < one.values.size(); ++i) {
    if (one.numberOf(i) > maxSmallValue) plan.offer(lowered(problem, slow->input, i));
  }
  return plan.trials;
}

NamedTexts linkTo(const JudgedProblem& problem, const Run& run) {
  const Token input = asInput(run.input);
  const u64 test = failedTest(problem, run);
  NamedTexts link =
      std::move(problem.base.readForms(input, {.first = test, .last = test}).tests[0]);
  if (const auto difference =
          run.verdict == Verdict::wrong ? differenceIn(problem, run) : std::nullopt;
      difference && !difference->right.empty()) {
    link.emplace_back("turn", std::to_string(difference->item));
  }
  std::string_view rest = run.output;
  const std::string_view reply = takeToken(rest);
  const bool isNumber = !reply.empty() && reply.size() < 20 && std::ranges::all_of(reply, isDigit);
  if (problem.playReply && run.verdict == Verdict::wrong && isNumber) {
    problem.playReply(input, readNumber(asInput(reply)), link);
  }
  return link;
}

} // namespace circlework::judge
