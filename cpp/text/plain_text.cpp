#include "text/plain_text.hpp"

#include <array>
#include <utility>

#include "text/scan.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

struct Folding {
  std::u32string_view from;
  std::string_view to;
};

constexpr std::array foldings = std::to_array<Folding>({
    {U"\r\v\f\u0085\u2028\u2029", "\n"},
    {U"\t", "\t"},
    {U"\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u200A\u205F\u3000", " "},
    {U"\u00A0\u2007\u2009\u202F", {&noBreakSpace, 1}},
    // Invisible, so they neither separate nor count: BOM, zero widths, soft hyphen, direction marks
    {U"\uFEFF\u200B\u200C\u200D\u2060\u00AD\u200E\u200F", ""},
    {U"\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-"},
    {U"·×⋅∙∗•", "*"},
    {U"’ʼ", "'"},
    {U"…", ".."},
});

/// These would act on a terminal, or reorder a message, when an error quotes them.
bool isControl(char32_t c) {
  return c < ' ' || (c >= 0x7F && c < 0xA0) || (c >= 0x202A && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069);
}

void appendFolded(std::string& text, char32_t character) {
  if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
  if ((character >= ' ' && character <= '~') || character == '\n') {
    text += static_cast<char>(character);
    return;
  }
  for (const Folding& folding : foldings) {
    if (folding.from.find(character) != std::u32string_view::npos) {
      text += folding.to;
      return;
    }
  }
  appendUtf8(text, isControl(character) ? replacementCharacter : character);
}

constexpr auto isPlain = [](char byte) { return (byte >= ' ' && byte <= '~') || byte == '\n'; };

std::string fold(std::string_view typed) {
  if (typed.ends_with('\x1A')) typed.remove_suffix(1); // Ctrl+Z ends a file typed in a DOS console
  std::string text;
  text.reserve(typed.size());
  for (std::size_t at = 0; at < typed.size();) {
    const std::size_t plain = prefixLength(typed.substr(at), isPlain);
    text += typed.substr(at, plain);
    at += plain;
    if (at == typed.size()) break;
    if (typed[at] == '\r' && typed.substr(at, 2) == "\r\n") ++at;
    appendFolded(text, takeUtf8(typed, at));
  }
  return text;
}

} // namespace

[[clang::minsize]] void requireTextSize(std::string_view field, std::size_t bytes) {
  if (bytes > maxTextBytes) {
    throw Error(Code::tooLarge, "text-too-long", field,
                {{"limit", std::to_string(maxTextBytes >> 20)}});
  }
}

PlainText::PlainText(std::string_view field, std::string utf8) : field_(field) {
  requireTextSize(field, utf8.size());
  if (prefixLength(utf8, isPlain) == utf8.size()) {
    text_ = std::move(utf8);
  } else {
    std::erase(utf8, '\0'); // invisible too, even between CR and LF
    text_ = fold(utf8);
  }
}

} // namespace circlework
