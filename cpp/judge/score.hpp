#pragma once

#include "judge/causes.hpp"

namespace circlework::judge {

/// The same for a seed on every platform.
Suite makeSuite(const JudgedProblem& problem, u64 seed);

struct Score {
  /// For each test; one without a run is `skipped`.
  std::vector<Verdict> verdicts;
  /// How many groups, from the first on, earn their points.
  std::size_t groupsPassed = 0;
  u32 points = 0;
  u32 maxPoints = 0;
  /// False if unjudged tests could have earned more.
  bool isSettled = true;
};

Score scoreRuns(const Suite& suite, Runs runs);

struct FailedRun {
  Run run;
  std::string answer;
  std::optional<Difference> difference;
  /// The link keys that play it.
  NamedTexts link;
  /// The way to the answer, if the input is one small test.
  Lists way;
};

struct Assessment : Score {
  Causes causes;
  /// The one to show, if any run failed.
  std::optional<FailedRun> failure;
};

/// `runs` are judged ones: those of the tests, and any that the search made.
Assessment assess(const JudgedProblem& problem, u64 seed, Runs runs);

} // namespace circlework::judge
