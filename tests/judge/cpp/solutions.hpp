#pragma once

#include <functional>
#include <optional>
#include <sstream>

#include "../../support/support.hpp"
#include "judge/mistakes.hpp"
#include "judge/outputs.hpp"
#include "judge/score.hpp"
#include "judge/search.hpp"

// Pupils' solutions, written apart from the core's own models of their mistakes.
namespace circlework {

/// What fits in a time limit. A slow solution is judged by its count of steps, and is never timed.
inline constexpr double stepsPerSecond = 3e8;

/// Reads the input and writes the output. Returns false, at once, if it would run out of time.
using Program = std::function<bool(std::istream& in, std::ostream& out)>;

struct Solution {
  std::string name;
  u32 score = 0;
  /// Empty if no mistake may be named.
  std::string mistake;
  Program program;
};

inline judge::JudgedProblem problemNamed(std::string_view id) {
  return judge::findJudged(judge::asInput(id));
}

inline judge::Run runOn(const judge::JudgedProblem& problem, const Program& program,
                        const std::string& input) {
  std::istringstream in(input);
  std::ostringstream out;
  const bool isInTime = program(in, out);
  judge::Run run{input, out.str(), isInTime ? judge::Verdict::ended : judge::Verdict::time, ""};
  run.verdict = judge::judgeRun(problem, run);
  return run;
}

inline std::vector<judge::Run> runOn(const judge::JudgedProblem& problem, const Program& program,
                                     const judge::Inputs& inputs, bool stopsAtFailure = false) {
  std::vector<judge::Run> runs;
  for (const std::string& input : inputs) {
    runs.push_back(runOn(problem, program, input));
    if (stopsAtFailure && runs.back().verdict != judge::Verdict::passed) break;
  }
  return runs;
}

/// Each gets its score for seeds 1 to `seeds`, and its mistake is named for the first few of them.
inline void checkSolutions(std::string_view id, const std::vector<Solution>& solutions, u64 seeds,
                           u64 diagnosedSeeds) {
  const judge::JudgedProblem& problem = problemNamed(id);
  for (u64 seed = 1; seed <= seeds; ++seed) {
    const judge::Suite suite = judge::makeSuite(problem, seed);
    for (const Solution& solution : solutions) {
      INFO(solution.name, ", seed ", seed);
      const bool isScoreOnly = seed > diagnosedSeeds;
      const auto runs = runOn(problem, solution.program, suite.inputs, isScoreOnly);
      REQUIRE(judge::scoreRuns(suite, runs).points == solution.score);
      if (isScoreOnly) continue;
      std::string named;
      for (const std::string& mistake : judge::matchRuns(problem, runs)) named += mistake;
      const judge::Run* shown = judge::smallestFailure(problem, runs);
      if (const auto type = shown != nullptr ? judge::findWrongType(*shown) : std::nullopt)
        named += type->id;
      if (const auto cause = judge::findExtraText(problem, judge::casesOf(problem, runs)))
        named += cause->id;
      REQUIRE(named == solution.mistake);
    }
  }
}

} // namespace circlework
