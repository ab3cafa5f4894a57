#pragma once

#include <array>

#include "judge/exercises.hpp"
#include "ring/counting_ring.hpp"

namespace circlework {

inline constexpr auto countingMistakes =
    std::to_array<std::string_view>({"step-too-long", "step-too-short", "counts-gone"});

/// Which item of a small ring goes next, without the input's text. On level 1 the count has come
/// round to where some are gone.
judge::Exercise whichGoesNext(const CountingRing& ring, judge::Random& random, u32 level);

} // namespace circlework
