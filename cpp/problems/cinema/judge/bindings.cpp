#include "bindings/boundary.hpp"
#include "problems/cinema/judge/judge.hpp"

namespace circlework::bindings {

EMSCRIPTEN_BINDINGS(cinema) {
  exposeNames<cinema::mistakes>("cinemaMistakes");
  exposeNames<cinema::conditions>("cinemaConditions");
}

} // namespace circlework::bindings
