#pragma once

#include <numeric>
#include <optional>
#include <utility>

#include "base/integers.hpp"

// Every function takes a modulus of at least 1 and residues below it, and never overflows.
namespace circlework {

/// A mask made from the sign bit of a difference.
constexpr u64 onesIfNegative(u64 value) { return 0 - (value >> 63); }

constexpr u64 addMod(u64 a, u64 b, u64 modulus) {
  return a >= modulus - b ? a - (modulus - b) : a + b;
}

constexpr u64 subtractMod(u64 a, u64 b, u64 modulus) { return a >= b ? a - b : a + (modulus - b); }

constexpr u64 multiplyMod(u64 a, u64 b, u64 modulus) {
  return static_cast<u64>(u128{a} * b % modulus);
}

/// The least x with a·x ≡ b, if there is one. The others follow every modulus / gcd(a, modulus).
/// O(log modulus).
constexpr std::optional<u64> divideMod(u64 b, u64 a, u64 modulus) {
  const u64 common = std::gcd(a, modulus);
  if (b % common != 0) return std::nullopt;
  const u64 period = modulus / common;

  // Euclid on two equations of the form factor·x ≡ value, until one factor is 1.
  u64 factor = period;
  u64 value = 0;
  u64 nextFactor = a / common;
  u64 nextValue = b / common;
  while (nextFactor != 0) {
    const u64 times = factor / nextFactor % period;
    value = subtractMod(value, multiplyMod(times, nextValue, period), period);
    factor %= nextFactor;
    std::swap(factor, nextFactor);
    std::swap(value, nextValue);
  }
  return value;
}

} // namespace circlework
