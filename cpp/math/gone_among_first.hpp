#pragma once

#include <span>
#include <vector>

#include "base/work.hpp"
#include "math/counting_out.hpp"

namespace circlework {

/// For each x ≤ n of `bounds`, how many of people 1 to x are gone after `turns` ≤ n turns. Only
/// the bounds are followed, at one step each a lap.
std::vector<u64> goneAmongFirst(CountingOut game, u64 turns, std::span<const u64> bounds,
                                Work& work);

/// About how many laps that takes.
double lapsOfTurns(CountingOut game, u64 turns);

} // namespace circlework
