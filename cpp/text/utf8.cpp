#include "text/utf8.hpp"

#include <algorithm>
#include <bit>

#include "base/integers.hpp"

namespace circlework {
namespace {

bool isContinuation(char byte) { return (static_cast<u8>(byte) & 0xC0U) == 0x80; }

} // namespace

char32_t takeUtf8(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<u8>(text[at++]);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacementCharacter;
  char32_t character = lead & (0x7FU >> length);
  for (int i = 1; i < length; ++i) {
    if (at == text.size() || !isContinuation(text[at])) return replacementCharacter;
    character = (character << 6) | (static_cast<u8>(text[at++]) & 0x3FU);
  }
  const char32_t least = length == 2 ? 0x80 : char32_t{1} << ((5 * length) - 4);
  const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
  return character < least || character > 0x10FFFF || isSurrogate ? replacementCharacter
                                                                  : character;
}

void appendUtf8(std::string& text, char32_t character) {
  if (character < 0x80) {
    text += static_cast<char>(character);
    return;
  }
  u32 following = 1 + (character >= 0x800 ? 1 : 0) + (character >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80U >> following) | (character >> (6 * following)));
  while (following-- > 0) text += static_cast<char>(0x80U | ((character >> (6 * following)) & 63U));
}

std::size_t countCharacters(std::string_view utf8) {
  return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, isContinuation));
}

} // namespace circlework
