#pragma once

#include <optional>

#include "ring/walk.hpp"
#include "text/problem.hpp"

namespace circlework::wheel {

/// The original problem's limits. The second is for n and for k.
inline constexpr u64 minBolts = 3;
inline constexpr u64 maxValue = 1'000'000'000'000'000'000;
/// The limits of its first two groups of tests.
inline constexpr u64 maxSmall = 1000;
inline constexpr u64 maxMedium = 100'000;

/// Bolts 0 to n−1; a move passes over k of them; s is the lock bolt.
struct Input {
  u64 n = 1;
  u64 k = 0;
  u64 s = 0;
};

/// Throws unless n ≥ 1 and `bolt` is on the wheel.
void requireBolt(u64 n, std::string_view field, u64 bolt);

bool isOutsideOriginal(const Input& input);

Input readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

/// (k + 1) mod n, though k + 1 may be 2^64.
u64 strideOf(u64 n, u64 k);

/// The moves from a first bolt. Throws unless that is on the wheel.
Walk walkFrom(u64 n, u64 k, u64 start);

/// The largest k, up to the given one, for which every bolt is reached. At worst that is 0.
u64 solvableK(u64 n, u64 k);

/// The first bolt, such that all are tightened and the lock bolt is last. O(log n).
u64 start(const Input& input);

/// The bolt reached from `start` after so many moves. O(1).
u64 boltAt(u64 n, u64 k, u64 start, u64 moves);

/// The fewest moves from `start` to `bolt`, if it is ever reached. O(log n).
std::optional<u64> movesTo(u64 n, u64 k, u64 start, u64 bolt);

std::string solve(const Token& text, Work& work);

/// The working behind the answer.
struct Facts {
  /// (k + 1) mod n, and its greatest common divisor with n.
  u64 stride = 0;
  u64 divisor = 1;
  /// How many bolts the moves reach before they repeat: n exactly when there is an answer.
  u64 reached = 0;
  /// One move after the lock bolt: the answer, if there is one.
  u64 afterLock = 0;
  bool outsideOriginal = false;
};

Facts facts(const Input& input);

/// The wheel once `turn` bolts are tightened from `start` on, up to Facts::reached. O(log n) an
/// arc.
Frame frame(u64 n, u64 k, u64 start, u64 turn, u64 focus, Work& work);

extern const Problem problem;

} // namespace circlework::wheel
