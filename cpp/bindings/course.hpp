#pragma once

#include "bindings/boundary.hpp"
#include "ring/course.hpp"
#include "text/lists.hpp"

namespace circlework::bindings {

/// A course crosses as these four arguments.
inline Course courseOf(u64 n, u64 first, u64 start, const Text& steps) {
  return {.ring = {.n = n, .first = first},
          .start = start,
          .steps = readSignedList(plainText("steps", steps).all())};
}

} // namespace circlework::bindings
