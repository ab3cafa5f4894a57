#include "judge/exercises.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/run.hpp"

namespace circlework::judge {

u64 sizeFor(Random& random, u32 level) {
  constexpr auto most =
      std::to_array<u64>({12, 14, 10, 14, 60, 5000, 1'000'000'000, 1'000'000'000'000'000'000});
  return random.between(most[level] / 2, most[level]);
}

std::vector<Exercise> makeExercises(const Problem& problem, u64 seed, u64 count) {
  requireBetween("count", count, 1, maxExercises);
  Random random(seed);
  std::vector<Exercise> exercises;
  while (exercises.size() < count) {
    const auto level =
        static_cast<u32>(u64{exercises.size()} * lastLevel / std::max<u64>(count - 1, 1));
    Exercise exercise = problem.makeExercise(random, level);
    if (std::ranges::find(exercises, exercise.input, &Exercise::input) == exercises.end()) {
      exercise.values = problem.readForms(asInput(exercise.input), {}).tests[0];
      exercises.push_back(std::move(exercise));
    }
  }
  return exercises;
}

} // namespace circlework::judge
