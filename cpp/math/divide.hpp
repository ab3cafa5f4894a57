#pragma once

#include <bit>

#include "base/integers.hpp"

namespace circlework {

struct Division {
  u64 quotient;
  u64 remainder;
};

/// Exact, for b ≥ 1. Many processors take several times as long to divide 64-bit integers as to
/// divide doubles, which would make some steps far dearer than others.
inline Division divide(u64 a, u64 b) {
  const double estimate = static_cast<double>(a) / static_cast<double>(b);
  if (estimate >= 0x1p48 || b >= u64{1} << 63) [[unlikely]] {
    return {.quotient = a / b, .remainder = a % b};
  }
  // The estimate is within 0.1, so the nearest integer is the quotient or one more. Adding 2^52
  // leaves that integer in the low bits.
  const u64 nearest = std::bit_cast<u64>(estimate + 0x1p52) - std::bit_cast<u64>(0x1p52);
  const u64 rest = a - (nearest * b);
  const u64 isOver = rest >> 63;
  return {.quotient = nearest - isOver, .remainder = rest + (b & (0 - isOver))};
}

} // namespace circlework
