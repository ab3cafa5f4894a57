#pragma once

#include <array>

#include "judge/run.hpp"

// The experiments of the search for one failing test. Each gives the untried inputs in the order to
// try them. The host runs the solution, so it also keeps the clock.
namespace circlework::judge {

/// Inputs to try, each once.
struct Plan {
  Runs runs;
  Trials trials = {};

  void offer(const std::string& input);
};

/// By its longest number first, since 10^6 twice is easier to think about than 10^16 once.
bool isSimpler(const std::string& a, const std::string& b);

/// The problem's small inputs, each once, from the smallest up.
Inputs smallInputs(const JudgedProblem& problem);

/// The failed run to show: one test rather than many, then a wrong answer rather than a crash or a
/// limit, then the one with the shortest numbers.
const Run* smallestFailure(const JudgedProblem& problem, Runs runs);

/// The small inputs, so that any start of the list is a fair sample of them.
Trials survey(const JudgedProblem& problem, Runs runs);

/// After a failure that no small input shows: the tests of other seeds, for more large inputs.
Trials widen(const JudgedProblem& problem, Runs runs);

/// Parts of the smallest input that failed or stalled, and smaller ones. Ask again after one fails.
Trials narrow(const JudgedProblem& problem, Runs runs);

/// Stalled runs that are worth the whole time limit. One that fails is enough.
Trials confirm(const JudgedProblem& problem, Runs runs);

/// The smallest run that was out of time, with each large value made small in turn.
Trials lower(const JudgedProblem& problem, Runs runs);

const Run* smallestSlowRun(const JudgedProblem& problem, Runs runs);

/// The two halves of an input of several tests.
std::array<std::string, 2> halvesOf(const JudgedProblem& problem, std::string_view input);

/// The link keys that play a failed run: its test that went wrong, and its answer if possible.
/// A list is played up to its first wrong item.
NamedTexts linkTo(const JudgedProblem& problem, const Run& run);

} // namespace circlework::judge
