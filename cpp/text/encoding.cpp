#include "text/encoding.hpp"

#include <algorithm>
#include <bit>

#include "base/error.hpp"
#include "text/scan.hpp"

namespace circlework {
namespace {

/// Bytes 0x80 to 0xBF of Windows-1251. The bytes after them are А to я, in Unicode's order.
constexpr std::u16string_view windows1251 = u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\uFFFD™љ›њќћџ"
                                            u"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї°±Ііґµ¶·ё№є»јЅѕї";
static_assert(windows1251.size() == 64);

bool isContinuation(char byte) { return (static_cast<u8>(byte) & 0xC0U) == 0x80; }

char32_t takeWindows1251(std::string_view text, std::size_t& at) {
  const auto byte = static_cast<u8>(text[at++]);
  if (byte < 0x80) return byte;
  return byte < 0xC0 ? static_cast<char32_t>(windows1251[byte - 0x80]) : U'А' + (byte - 0xC0U);
}

/// Surrogates stay unpaired: no input has a use for a character beyond them.
template <std::endian Order> char32_t takeUtf16(std::string_view text, std::size_t& at) {
  at += 2;
  if (at > text.size()) return replacementCharacter;
  const u32 first = static_cast<u8>(text[at - 2]);
  const u32 second = static_cast<u8>(text[at - 1]);
  const char32_t unit = Order == std::endian::big ? (first << 8) | second : (second << 8) | first;
  return unit >= 0xD800 && unit <= 0xDFFF ? replacementCharacter : unit;
}

bool isUtf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t from = at;
    if (takeUtf8(text, at) == replacementCharacter && text.substr(from, 3) != "\uFFFD") {
      return false;
    }
  }
  return true;
}

auto chooseDecoder(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE")) return &takeUtf16<std::endian::little>;
  if (bytes.starts_with("\xFE\xFF")) return &takeUtf16<std::endian::big>;
  // Without a mark, UTF-16 shows by the zero half of its digits and spaces.
  const std::size_t zero = bytes.substr(0, 256).find('\0');
  if (zero != std::string_view::npos && bytes.size() % 2 == 0) {
    return zero % 2 == 1 ? &takeUtf16<std::endian::little> : &takeUtf16<std::endian::big>;
  }
  return bytes.starts_with("\uFEFF") || isUtf8(bytes) ? &takeUtf8 : &takeWindows1251;
}

} // namespace

void requireTextSize(std::string_view field, std::size_t bytes) {
  if (bytes > maxTextBytes) {
    throw Error(Code::tooLarge, "text-too-long", field,
                {{"limit", std::to_string(maxTextBytes >> 20)}});
  }
}

std::string decodeFile(std::string bytes) {
  requireTextSize("input", bytes.size());
  if (isPlainAscii(bytes)) return bytes;
  const auto take = chooseDecoder(bytes);
  std::string text;
  text.reserve(bytes.size());
  for (std::size_t at = 0; at < bytes.size();) {
    const char32_t character = take(bytes, at);
    appendUtf8(text, character == 0 ? replacementCharacter : character);
  }
  return text;
}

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

bool isPlainAscii(std::string_view text) {
  const auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };
  return prefixLength(text, isPlain) == text.size();
}

std::size_t countCharacters(std::string_view utf8) {
  return utf8.size() - static_cast<std::size_t>(std::ranges::count_if(utf8, isContinuation));
}

} // namespace circlework
