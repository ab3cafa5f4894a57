#pragma once

#include <cstddef>
#include <string_view>

#include "base/integers.hpp"

namespace circlework {

inline constexpr auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
inline constexpr auto isBit = [](char c) { return c == '0' || c == '1'; };
inline constexpr auto isBlank = [](char c) { return c == ' ' || c == '\t'; };
inline constexpr auto isSpace = [](char c) { return isBlank(c) || c == '\n'; };

/// Without an early exit this loop becomes SIMD.
[[gnu::noinline]] bool allMatch(std::string_view block, auto matches) {
  u8 mismatch = 0;
  for (const char c : block) mismatch |= matches(c) ? 0U : 1U;
  return mismatch == 0;
}

/// How many bytes at the start of `text` match. A long run is tested a block at a time.
std::size_t prefixLength(std::string_view text, auto matches) {
  constexpr std::size_t block = 1024;
  std::size_t length = 0;
  while (length < text.size() && matches(text[length])) {
    ++length;
    while (length % block == 0 && length + block <= text.size() &&
           allMatch(text.substr(length, block), matches)) {
      length += block;
    }
  }
  return length;
}

} // namespace circlework
