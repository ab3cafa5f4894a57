#include "judge/score.hpp"

namespace circlework::judge {

Suite makeSuite(const Problem& problem, u64 seed) {
  Random random(seed);
  Suite suite;
  problem.rules->makeTests(random, suite);
  return suite;
}

Score scoreRuns(const Suite& suite, Runs runs) {
  Score score;
  bool allPassed = true;
  for (const Group& group : suite.groups) {
    while (score.verdicts.size() < group.end) {
      const Run* run = findRun(runs, suite.inputs[score.verdicts.size()]);
      score.verdicts.push_back(run == nullptr ? Verdict::skipped : run->verdict);
      allPassed = allPassed && score.verdicts.back() == Verdict::passed;
    }
    score.maxPoints += group.points;
    if (!allPassed) continue;
    score.points += group.points;
    ++score.groupsPassed;
  }
  return score;
}

} // namespace circlework::judge
