#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace circlework {

inline constexpr char32_t replacementCharacter = 0xFFFD;
/// The same as text: what decoding leaves of a byte in another encoding.
inline constexpr std::string_view undecodable = "\uFFFD";

/// Reads the character at `at` and moves past it. A broken sequence gives replacementCharacter.
char32_t takeUtf8(std::string_view text, std::size_t& at);

void appendUtf8(std::string& text, char32_t character);

std::size_t countCharacters(std::string_view utf8);

} // namespace circlework
