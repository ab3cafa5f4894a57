#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace circlework {

inline constexpr std::size_t maxTextBytes = std::size_t{32} << 20;
inline constexpr char32_t replacementCharacter = 0xFFFD;

void requireTextSize(std::string_view field, std::size_t bytes);

/// A file in UTF-8, UTF-16 or Windows-1251, as UTF-8 without NUL characters.
std::string decodeFile(std::string bytes);

/// Reads the character at `at` and moves past it. A broken sequence gives replacementCharacter.
char32_t takeUtf8(std::string_view text, std::size_t& at);

void appendUtf8(std::string& text, char32_t character);

/// Whether it holds only printable ASCII and line feeds, which need no decoding or folding.
bool isPlainAscii(std::string_view text);

std::size_t countCharacters(std::string_view utf8);

} // namespace circlework
