#pragma once

#include <span>

#include "text/problem.hpp"

namespace circlework::cinema {

/// The original problem's limits.
inline constexpr u64 maxPeriod = 2'000'000'000;
inline constexpr u64 maxT = 2'000'000'000'000'000'000;
/// The limit of its first group of tests.
inline constexpr u64 maxEarlyT = maxPeriod;

/// Its films start at offset, offset + period, and so on.
struct Hall {
  u64 period = 1;
  u64 offset = 0;
};

struct Input {
  std::vector<Hall> halls;
  u64 t = 0;
};

/// Checks the values. No offsets at all means that every hall starts at minute 0.
Input makeInput(std::span<const u64> periods, std::span<const u64> offsets, u64 t);

bool isOutsideOriginal(const Input& input);

/// "a b t", or "periods=… offsets=… t=…" for any number of halls.
Input readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

/// The minutes from t until this hall starts a film. O(1).
u64 waitFor(Hall hall, u64 t);

/// The minutes from t until any hall does. O(halls).
u64 wait(const Input& input);

std::string solve(const Token& text, Work& work);

/// One hall at minute t: a film is one turn of the hand.
struct Clock {
  u64 period = 1;
  u64 wait = 0;
  /// The minutes of the film that have been shown.
  u64 shown = 0;
  /// The minute of its first film, before which the hand stands still.
  u64 offset = 0;
};

std::vector<Clock> clocks(const Input& input);

extern const Problem problem;

} // namespace circlework::cinema
