#include "bindings/boundary.hpp"
#include "problems/josephus/judge/judge.hpp"

namespace circlework::bindings {

EMSCRIPTEN_BINDINGS(josephus) {
  exposeNames<josephus::mistakes>("josephusMistakes");
  exposeNames<josephus::conditions>("josephusConditions");
}

} // namespace circlework::bindings
