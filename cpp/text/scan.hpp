#pragma once

#include <cstddef>
#include <string_view>

#include "base/integers.hpp"

namespace circlework {

/// A no-break or thin space in plain text. It stays apart from the others, since it may group
/// digits.
inline constexpr char noBreakSpace = '\f';

inline constexpr auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
inline constexpr auto isBit = [](char c) { return c == '0' || c == '1'; };
inline constexpr auto isLetter = [](char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<u8>(c) >= 0x80;
};
inline constexpr auto isWordSpace = [](char c) { return c == ' ' || c == noBreakSpace; };
inline constexpr auto isBlank = [](char c) { return isWordSpace(c) || c == '\t'; };
inline constexpr auto isSpace = [](char c) { return isBlank(c) || c == '\n'; };
inline constexpr auto isMark = [](char c) { return c == ',' || c == ';'; };
inline constexpr auto isSeparator = [](char c) { return isSpace(c) || isMark(c); };

constexpr auto isOneOf(std::string_view characters) {
  return [characters](char c) { return characters.find(c) != std::string_view::npos; };
}

constexpr std::string_view withoutMinus(std::string_view text) {
  return text.substr(text.starts_with('-') ? 1 : 0);
}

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

/// How many bytes at the end of `text` match.
std::size_t suffixLength(std::string_view text, auto matches) {
  std::size_t length = 0;
  while (length < text.size() && matches(text[text.size() - 1 - length])) ++length;
  return length;
}

} // namespace circlework
