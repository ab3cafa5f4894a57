#include "text/token.hpp"

#include <algorithm>
#include <utility>

#include "text/scan.hpp"
#include "text/utf8.hpp"

namespace circlework {

std::string Token::spelling() const {
  std::string spelled(text);
  if (text.find(noBreakSpace) != std::string_view::npos) {
    std::ranges::replace(spelled, noBreakSpace, ' ');
  }
  return spelled;
}

std::string Token::excerpt() const {
  constexpr int maxCharacters = 40;
  std::size_t end = 0;
  for (int i = 0; i < maxCharacters && end < text.size() && text[end] != '\n'; ++i) {
    takeUtf8(text, end);
  }
  return part(0, end).spelling() + (end < text.size() ? "…" : "");
}

Token Token::trimmed() const {
  Token inner = part(prefixLength(text, isSpace));
  inner.text.remove_suffix(suffixLength(inner.text, isSpace));
  return inner;
}

Place Token::place() const {
  const std::string_view before = source.substr(0, text.data() - source.data());
  const std::size_t lineStart = before.rfind('\n') + 1; // npos + 1 is 0
  return {.line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1,
          .column = countCharacters(before.substr(lineStart)) + 1};
}

void Token::fail(Code code, std::string_view reason, NamedTexts details) const {
  details.emplace_back("text", excerpt());
  throw Error(code, reason, field, std::move(details), place());
}

} // namespace circlework
