#pragma once

#include "judge/exercises.hpp"
#include "problems/counting_ring.hpp"

namespace circlework {

/// Which item of a small ring goes next, without the input's text. On level 1 the count has come
/// round to where some are gone.
judge::Exercise whichGoesNext(const CountingRing& ring, judge::Random& random, u32 level);

} // namespace circlework
