#include <numeric>

#include "problems/wheel/judge/judge.hpp"

namespace circlework::wheel {
namespace {

judge::Exercise makeExercise(judge::Random& random, u32 level) {
  const u64 n = judge::sizeFor(random, level);
  // From level 3 on, a move may be several laps long.
  const u64 mostLaps = level < judge::lastLevel ? 3 : 1;
  const u64 mostPassed = level < 3 ? n - 2 : mostLaps * n;
  u64 k = random.between(1, mostPassed);
  while (std::gcd(n, k + 1) != 1) k = random.between(1, mostPassed);
  const u64 s = random.between(0, n - 1);
  judge::Exercise exercise;
  exercise.input = judge::writeLine({n, k, s});
  if (level > 1) return exercise;

  const u64 turns = level == 0 ? 1 : random.between(3, 4);
  for (u64 turn = 1; turn <= turns; ++turn) exercise.done.push_back(boltAt(n, k, s, turn));
  exercise.next = boltAt(n, k, s, turns + 1);
  exercise.addMiss(Mistake("stride-k"), (exercise.done.back() + k) % n);
  exercise.addMiss(Mistake("never-reduced"), exercise.done.back() + k + 1);
  return exercise;
}

constexpr judge::PractisedProblem practised{
    .base = problem, .makeExercise = makeExercise, .guess = guessMistakes};
const Registration practice(problem.id, practised);

} // namespace
} // namespace circlework::wheel
