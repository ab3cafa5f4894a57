#include "judge/score.hpp"

#include "judge/played.hpp"
#include "judge/search.hpp"

namespace circlework::judge {

Suite makeSuite(const JudgedProblem& problem, u64 seed) {
  Random random(seed);
  Suite suite{problem.base.scoring, problem.format, problem.maxOutputBytes, {}};
  problem.makeTests(random, suite);
  return suite;
}

Score scoreRuns(const Suite& suite, Runs runs) {
  Score score;
  bool allPassed = true;
  bool anyFailed = false;
  for (const Group& group : suite.groups) {
    while (score.verdicts.size() < group.last) {
      const Run* run = findRun(runs, suite.inputs[score.verdicts.size()]);
      score.verdicts.push_back(run == nullptr ? Verdict::skipped : run->verdict);
      allPassed = allPassed && score.verdicts.back() == Verdict::passed;
      anyFailed = anyFailed || isFailure(score.verdicts.back());
    }
    score.maxPoints += group.points;
    if (!allPassed && !anyFailed && group.points > 0) score.isSettled = false;
    if (!allPassed) continue;
    score.points += group.points;
    ++score.groupsPassed;
  }
  return score;
}

Assessment assess(const JudgedProblem& problem, u64 seed, Runs runs) {
  const Suite suite = makeSuite(problem, seed);
  Assessment assessment{scoreRuns(suite, runs), {}, {}};
  if (const Run* run = smallestFailure(problem, runs)) {
    assessment.causes = findCauses(problem, suite, runs);
    assessment.failure = {.run = *run,
                          .answer = answerTo(problem, run->input),
                          .difference = run->verdict == Verdict::wrong ? differenceIn(problem, *run)
                                                                       : std::nullopt,
                          .link = linkTo(problem, *run),
                          .way = wayTo(problem, run->input)};
  }
  return assessment;
}

} // namespace circlework::judge
