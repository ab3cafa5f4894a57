#pragma once

#include <cstdint>
#include <limits>

namespace circlework {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using u128 = unsigned __int128;
using i128 = __int128;

inline constexpr u64 maxInt32 = std::numeric_limits<i32>::max();
inline constexpr u64 maxU64 = std::numeric_limits<u64>::max();

/// A number from −(2^64−1) to 2^64−1. Zero is never negative.
struct Signed {
  u64 size = 0;
  bool isNegative = false;

  bool operator==(const Signed&) const = default;
};

/// The numbers from `first` to `last`, both included.
struct Range {
  u64 first = 0;
  u64 last = 0;

  bool operator==(const Range&) const = default;
};

} // namespace circlework
