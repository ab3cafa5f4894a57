#pragma once

#include "judge/problem.hpp"
#include "problems/ring/judge/terms.hpp"

// Picking tests within a teacher's bounds.
namespace circlework::ring {

/// Every allowed value of each key is as likely.
Numbers drawn(const Terms& terms, judge::Random& random);

/// The largest sizes to allow, as they are read. A number that is always larger gets that much room
/// above its least.
struct Caps {
  i128 n = maxU64;
  i128 steps = maxU64;
  i128 moves = maxU64;
};

Terms capped(Terms terms, Caps caps);

/// Tests of the kinds on which programs go wrong, as far as the bounds allow them.
std::vector<Numbers> edgeCases(const Terms& terms, judge::Random& random);

/// Each bound, values close to the largest, and some between.
std::vector<Numbers> extremes(const Terms& terms, judge::Random& random);

/// The statement's two, which no seed changes.
std::vector<Numbers> samplesOf(const Terms& terms);

} // namespace circlework::ring
