#include "judge/exercises.hpp"

#include "bindings/boundary.hpp"
#include "judge/run.hpp"
#include "text/lists.hpp"

namespace circlework::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(Exercises);

Exercises makeExercises(const Text& id, u64 seed, u64 count) {
  const Problem& problem = problemOf(id);
  const val array = val::array();
  for (const judge::Exercise& exercise : judge::makeExercises(problem, seed, count)) {
    NamedTexts misses;
    for (const judge::Guess& guess : exercise.misses.all) {
      misses.emplace_back(guess.mistake, guess.output);
    }
    val object = toObject({{"input", exercise.input},
                           {"done", writeNumberList(exercise.done)},
                           {"next", std::to_string(exercise.next)}});
    object.set("values", toObject(problem.readForms(judge::asInput(exercise.input), {}).tests[0]));
    object.set("misses", toObject(misses));
    array.call<void>("push", object);
  }
  return Exercises(array);
}

} // namespace

EMSCRIPTEN_BINDINGS(exercises) {
  emscripten::register_type<Exercises>("{ input: string, done: string, next: string, "
                                       "values: Record<string, string>, "
                                       "misses: Record<string, string> }[]");
  emscripten::constant("maxExercises", judge::maxExercises);
  expose<makeExercises>("makeExercises(problem, seed, count)");
}

} // namespace circlework::bindings
