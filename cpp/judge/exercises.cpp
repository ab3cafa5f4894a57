#include "judge/exercises.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/run.hpp"

namespace circlework::judge {
namespace {

/// So many repeats in a row mean that a level has run out of exercises: it may have only 31.
constexpr u32 maxRepeats = 1000;

u32 levelOf(u64 task, u64 count, Range levels) {
  const u64 span = levels.last - levels.first + 1;
  // Equal shares would miss the top with few exercises, and would change what stored seeds give.
  const bool hasEqualShares = count >= span && span <= lastLevel;
  const u64 step =
      hasEqualShares ? task * span / count : task * (span - 1) / std::max<u64>(count - 1, 1);
  return static_cast<u32>(levels.first - 1 + step);
}

} // namespace

const PractisedProblem& findPractised(const Token& id) {
  if (const auto* problem = Registration<PractisedProblem>::find(findProblem(id).id))
    return *problem;
  throw Error(Code::syntax, "not-practised", id.field, {{"text", id.excerpt()}});
}

u64 sizeFor(Random& random, u32 level) {
  constexpr auto most =
      std::to_array<u64>({12, 14, 10, 14, 60, 5000, 1'000'000'000, 1'000'000'000'000'000'000});
  return random.between(most[level] / 2, most[level]);
}

u64 variantSeed(u64 seed, std::string_view label) {
  seed = Random(seed).next();
  for (const char byte : label) seed = Random(seed ^ static_cast<unsigned char>(byte)).next();
  return seed;
}

void requireSet(u64 count, Range levels) {
  requireBetween("count", count, 1, maxExercises);
  for (const u64 level : {levels.first, levels.last})
    requireBetween("levels", level, 1, lastLevel + 1);
}

std::vector<Exercise> makeExercises(const PractisedProblem& problem, u64 seed, u64 count,
                                    Range levels) {
  requireSet(count, levels);
  Random random(seed);
  std::vector<Exercise> exercises;
  for (u32 repeats = 0; exercises.size() < count; ++repeats) {
    Exercise exercise = problem.makeExercise(random, levelOf(exercises.size(), count, levels));
    const bool isNew =
        std::ranges::find(exercises, exercise.input, &Exercise::input) == exercises.end();
    if (isNew || repeats == maxRepeats) {
      exercise.values = problem.base.readForms(asInput(exercise.input), {}).tests[0];
      exercises.push_back(std::move(exercise));
      repeats = 0;
    }
  }
  return exercises;
}

} // namespace circlework::judge
