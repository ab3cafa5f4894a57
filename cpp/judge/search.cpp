#include "judge/search.hpp"

#include <algorithm>
#include <utility>

#include "text/number.hpp"
#include "text/scan.hpp"

namespace circlework::judge {
namespace {

bool isSmaller(const std::string& a, const std::string& b) {
  return a.size() == b.size() ? a < b : a.size() < b.size();
}

/// A wrong answer teaches more than a crash, and a crash more than a limit.
int rankOf(const Run& run) { return std::min(static_cast<int>(run.verdict), 3); }

/// Which test of the run's input got the first wrong answer, from 0.
std::size_t failedTest(const Problem& problem, const Run& run) {
  const std::size_t count = problem.readForms(asInput(run.input), {}).count;
  return std::min(firstDifference(run.output, answerTo(problem, run.input)).value_or(0), count - 1);
}

} // namespace

Inputs smallInputs(const Problem& problem) {
  Random random(0);
  Inputs inputs;
  problem.makeSmallInputs(random, inputs);
  std::ranges::sort(inputs, isSmaller);
  inputs.erase(std::ranges::unique(inputs).begin(), inputs.end());
  return inputs;
}

const Run* smallestFailure(Runs runs) {
  const Run* best = nullptr;
  for (const Run& run : runs) {
    if (run.verdict == Verdict::passed) continue;
    if (best == nullptr || rankOf(run) < rankOf(*best) ||
        (rankOf(run) == rankOf(*best) && isSmaller(run.input, best->input))) {
      best = &run;
    }
  }
  return best;
}

Inputs inputsToTry(const Problem& problem, Runs runs) {
  const Run* failure = smallestFailure(runs);
  Inputs order;
  if (failure == nullptr || failure->verdict > Verdict::crashed) return order;
  const auto offer = [&](const std::string& input) {
    if (isSmaller(input, failure->input) && findRun(runs, input) == nullptr &&
        std::ranges::find(order, input) == order.end()) {
      order.push_back(input);
    }
  };
  if (problem.cutOut != nullptr) {
    offer(problem.cutOut(asInput(failure->input), failedTest(problem, *failure)));
  }
  // Coarse passes first, because a program that is slow to start gets only a few dozen runs.
  // The strides are prime so as not to fall in step with the loops that made the inputs.
  const Inputs inputs = smallInputs(problem);
  for (const std::size_t stride : {23U, 7U, 1U}) {
    for (std::size_t i = 0; i < inputs.size(); i += stride) offer(inputs[i]);
  }
  return order;
}

NamedTexts linkTo(const Problem& problem, const Run& run) {
  const Token input = asInput(run.input);
  const std::size_t test = failedTest(problem, run);
  NamedTexts link = std::move(problem.readForms(input, {.first = test, .last = test}).tests[0]);
  std::string_view rest = run.output;
  const std::string_view reply = takeToken(rest);
  const bool isNumber = !reply.empty() && reply.size() < 20 && std::ranges::all_of(reply, isDigit);
  if (problem.playReply != nullptr && run.verdict == Verdict::wrong && isNumber) {
    problem.playReply(input, readNumber(asInput(reply)), link);
  }
  return link;
}

} // namespace circlework::judge
