#include "bindings/boundary.hpp"
#include "problems/sweets/judge/judge.hpp"

namespace circlework::bindings {

EMSCRIPTEN_BINDINGS(sweets) {
  exposeNames<sweets::mistakes>("sweetsMistakes");
  exposeNames<sweets::conditions>("sweetsConditions");
}

} // namespace circlework::bindings
