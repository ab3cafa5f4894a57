#include "bindings/boundary.hpp"
#include "problems/ring/judge/judge.hpp"

namespace circlework::bindings {

EMSCRIPTEN_BINDINGS(ring) {
  exposeNames<ring::mistakes>("ringMistakes");
  exposeNames<ring::conditions>("ringConditions");
}

} // namespace circlework::bindings
