#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string_view>

#include "base/work.hpp"
#include "math/counting_out.hpp"

// The turn on which the last of some marked people leaves. At least one is marked, and ranges are
// merged and within 1 to n.
namespace circlework {

/// O(min(r·k·log n, n·log r)) time and O(r) memory for r ranges.
u64 lastMarkedTurn(CountingOut game, std::span<const Range> marked, Work& work);

Estimate lastMarkedSteps(CountingOut game, u64 marked, std::size_t ranges);

/// The answer if a play from the start finds it within `budget` steps, which are counted down.
std::optional<u64> tryLastMarkedTurn(CountingOut game, std::span<const Range> marked,
                                     double& budget);

/// The same question with a flag for each person, '1' if marked. O(n log n), within
/// leavingOrderSteps(game).
u64 lastFlaggedTurn(CountingOut game, std::string_view flags, Work& work);

/// Asks who leaves last, then who leaves before that, until one is marked or `budget` steps are
/// spent. With many marked that ends long before a play from the start would.
std::optional<u64> searchFromTheEnd(CountingOut game, const std::function<bool(u64)>& isMarked,
                                    double budget, Work& work);

} // namespace circlework
