#pragma once

#include "base/work.hpp"
#include "math/counting_out.hpp"

namespace circlework {

/// Whole laps keep their carries in a sign bit.
inline constexpr u64 maxKForLaps = u64{1} << 63;
/// For a lap, or for one person of a circle that is smaller than k. Either seldom takes a division.
inline constexpr double stepsPerLap = 0.6;

/// Who leaves m-th, for 1 ≤ m ≤ n. O(min(m, k log n)) time and O(1) memory.
u64 nthLeaver(CountingOut game, u64 m, Work& work);

double nthLeaverSteps(CountingOut game, u64 m);

/// The same with the switch-over given: the circle is rebuilt one person at a time up to `size`
/// people, and a lap at a time from there. n − m < size ≤ n, and size = n if k > 2^63.
u64 nthLeaverSwitchingAt(CountingOut game, u64 m, u64 size, Work& work);

} // namespace circlework
