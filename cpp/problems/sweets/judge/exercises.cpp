#include "judge/counting_exercise.hpp"
#include "problems/sweets/judge/judge.hpp"

namespace circlework::sweets {
namespace {

judge::Exercise makeExercise(judge::Random& random, u32 level) {
  const u64 n = judge::sizeFor(random, level);
  const u64 k = random.between(2, level < 4 ? 4 : 9);
  const CountingRing ring(n, k, true);
  judge::Exercise exercise = level < 2 ? whichGoesNext(ring, random, level) : judge::Exercise();
  // The liked sweets are chosen by their turns, so that a pupil can reason the answer out: on a
  // large ring they go on the first lap, where the turn is a division.
  const u64 firstLap = ((n - 1) / k) + 1;
  Range turns{.first = firstLap / 2, .last = firstLap};
  if (level < 2) turns = {.first = exercise.done.size() + 1, .last = n};
  else if (level < 5) turns = {.first = firstLap + 1, .last = firstLap + 2};
  const u64 last = random.between(turns.first, turns.last);
  Work work;
  const u64 early = ring.itemOn(random.between(1, last - 1), work);
  const u64 late = ring.itemOn(last, work);
  exercise.input = "n=" + std::to_string(n) + " k=" + std::to_string(k) + " liked=" +
                   judge::writeLine({std::min(early, late), std::max(early, late)}, ',');
  return exercise;
}

constexpr judge::PractisedProblem practised{
    .base = problem, .makeExercise = makeExercise, .guess = guessMistakes};
const Registration practice(problem.id, practised);

} // namespace
} // namespace circlework::sweets
