#pragma once

#include <functional>
#include <span>

#include "base/work.hpp"
#include "math/counting_out.hpp"

// The whole order is handed over in batches, so that it never has to be held twice. n < 2^31.
namespace circlework {

/// Gets the next people to leave, valid during the call. Returns whether to go on.
using LeaverSink = std::function<bool(std::span<const u32>)>;

/// Uses whichever of the two methods below is expected to be faster.
void leavingOrder(CountingOut game, const LeaverSink& sink, Work& work);

double leavingOrderSteps(CountingOut game);

/// Closes up an array lap after lap. O(n·k) time, 4 bytes a person.
void leavingOrderByLaps(CountingOut game, const LeaverSink& sink);

/// Looks each rank up in a tree of counts. O(n log n) time, under 1 byte a person.
void leavingOrderByTree(CountingOut game, const LeaverSink& sink);

} // namespace circlework
