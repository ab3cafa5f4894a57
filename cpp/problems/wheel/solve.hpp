#pragma once

#include <optional>

#include "problems/wheel/input.hpp"

namespace circlework::wheel {

/// (k + 1) mod n, though k + 1 may be 2^64.
u64 strideOf(u64 n, u64 k);

/// The first bolt, such that all are tightened and the lock bolt is last. O(log n).
u64 start(const Input& input);

/// The bolt reached from `start` after so many moves. O(1).
u64 boltAt(u64 n, u64 k, u64 start, u64 moves);

/// The fewest moves from `start` to `bolt`, if it is ever reached. O(log n).
std::optional<u64> movesTo(u64 n, u64 k, u64 start, u64 bolt);

std::string solve(const Token& text, Work& work);

} // namespace circlework::wheel
