#include "bindings/boundary.hpp"
#include "problems/wheel/judge/judge.hpp"

namespace circlework::bindings {

EMSCRIPTEN_BINDINGS(wheel) {
  exposeNames<wheel::mistakes>("wheelMistakes");
  exposeNames<wheel::conditions>("wheelConditions");
}

} // namespace circlework::bindings
