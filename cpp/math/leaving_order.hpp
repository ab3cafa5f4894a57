#pragma once

#include <functional>
#include <span>

#include "base/work.hpp"
#include "math/counting_out.hpp"

// The whole order is handed over in batches, so that it never has to be held twice. n < 2^31.
namespace circlework {

/// Gets the next people to leave, valid during the call. Returns whether to go on.
using LeaverSink = std::function<bool(std::span<const u32>)>;

/// Uses whichever of the methods below is expected to be fastest.
void leavingOrder(CountingOut game, const LeaverSink& sink, Work& work);

double leavingOrderSteps(CountingOut game);

/// For counts that repeat as a whole. A negative one begins at the last leaver's other neighbour,
/// and goes backwards. The first is positive. O(n log n) time.
void leavingOrder(u32 n, std::span<const Signed> counts, const LeaverSink& sink, Work& work);

inline constexpr double stepsPerChangingCount = 8;

/// Renumbers people 1 to n of a batch from `first`, given the place from 0 of person 1 and which
/// way the others follow.
void renumber(std::span<const u32> people, std::span<u32> numbers, u32 n, u32 first, u32 place,
              bool isBackwards);

/// Closes up an array lap after lap. O(n·k) time, 4 bytes a person.
void leavingOrderByLaps(CountingOut game, const LeaverSink& sink);

// The others look each rank up in a block's tree of counts, at under 1 byte a person. They differ
// in how they find the block.

/// Walks round the blocks. O(n + k·blocks·log n) time; k < 2^31.
void leavingOrderByWalk(CountingOut game, const LeaverSink& sink);

/// Uses a tree over the blocks. O(n log n) time.
void leavingOrderByTree(CountingOut game, const LeaverSink& sink);

/// The same for a tree that outgrows the cache: it is searched one part at a time.
void leavingOrderByParts(CountingOut game, const LeaverSink& sink);

} // namespace circlework
