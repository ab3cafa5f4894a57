#include "judge/counting_exercise.hpp"
#include "problems/josephus/judge/judge.hpp"

namespace circlework::josephus {
namespace {

judge::Exercise makeExercise(judge::Random& random, u32 level) {
  const u64 n = judge::sizeFor(random, level);
  // k = 2 has a pattern to discover, and level 5 is for a program with the recurrence.
  const u64 k = level < 4 || level == 5 ? random.between(2, 7) : 2;
  judge::Exercise exercise =
      level < 2 ? whichGoesNext(CountingRing(n, k), random, level) : judge::Exercise();
  exercise.input = judge::writeLine({n, k});
  return exercise;
}

constexpr judge::PractisedProblem practised{
    .base = problem, .makeExercise = makeExercise, .guess = guessMistakes};
const Registration practice(problem.id, practised);

} // namespace
} // namespace circlework::josephus
