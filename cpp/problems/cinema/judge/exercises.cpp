#include <algorithm>

#include "problems/cinema/judge/judge.hpp"

namespace circlework::cinema {
namespace {

judge::Exercise makeExercise(judge::Random& random, u32 level) {
  const u64 size = judge::sizeFor(random, level);
  const u64 longest = std::min<u64>(size, level < judge::lastLevel ? 1000 : maxPeriod);
  const u64 a = random.between(3, longest);
  const u64 b = a + random.between(1, 5);
  u64 t = size + random.between(0, size);
  const bool startsNow = level > 1 && level < judge::lastLevel && random.between(0, 4) == 0;
  if (startsNow) t = ((t / b) + 1) * b;
  judge::Exercise exercise;
  exercise.input = judge::writeLine({a, std::min<u64>(b, maxPeriod), t}, '\n');
  return exercise;
}

constexpr judge::PractisedProblem practised{
    .base = problem, .makeExercise = makeExercise, .guess = guessMistakes};
const Registration practice(problem.id, practised);

} // namespace
} // namespace circlework::cinema
