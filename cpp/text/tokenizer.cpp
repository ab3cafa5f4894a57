#include "text/tokenizer.hpp"

#include <algorithm>

#include "text/scan.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

bool isOperator(char c) { return c == '+' || c == '-' || c == '*' || c == '^'; }

/// Whether the blanks between `before` and `after` lie inside one value.
bool joins(std::string_view before, std::string_view after) {
  if (before.empty() || after.empty() || isSeparator(after.front())) return false;
  if (isOperator(before.back()) || before.ends_with("..") || after.starts_with("..")) return true;
  const bool isSign =
      (after.front() == '+' || after.front() == '-') && after.size() > 1 && !isBlank(after[1]);
  return isOperator(after.front()) && !isSign;
}

} // namespace

Token takeGap(Token& rest) {
  const Token gap = rest.take(prefixLength(rest.text, isSeparator));
  const bool withinLine = !rest.text.empty() && gap.text.find('\n') == std::string_view::npos;
  if (withinLine && std::ranges::count_if(gap.text, isMark) > 1) {
    gap.fail(Code::syntax, "empty-value");
  }
  return gap;
}

Token takeWord(Token& rest) {
  const std::string_view text = rest.text;
  std::size_t end = 0;
  while (true) {
    end += prefixLength(text.substr(end), [](char c) { return !isSeparator(c); });
    const std::size_t next = end + prefixLength(text.substr(end), isWordSpace);
    if (!joins(text.substr(0, end), text.substr(next))) return rest.take(end);
    end = next;
  }
}

[[clang::minsize]] Token takeLabel(Token& rest) {
  Token after = rest;
  const Token name = after.take(prefixLength(after.text, isLetter));
  after.take(prefixLength(after.text, isBlank));
  if (name.text.empty() || !(after.text.starts_with('=') || after.text.starts_with(':'))) {
    return rest.part(0, 0);
  }
  after.take(1 + prefixLength(after.text.substr(1), isBlank));
  rest = after;
  return name;
}

Token unquoted(const Token& word) {
  const bool isQuoted = word.text.size() > 1 && word.text.front() == '"' && word.text.back() == '"';
  return isQuoted ? word.part(1, word.text.size() - 2) : word;
}

[[clang::minsize]] std::string labelName(const Token& label) {
  const std::string name = lowerCase(label.text);
  if (name == "а") return "a";
  if (name == "к") return "k";
  return name == "т" ? "t" : name;
}

[[clang::minsize]] std::optional<Token> groupsRound(const Token& space) {
  if (space.text.size() != 1 || space.text.front() != noBreakSpace) return std::nullopt;
  const std::string_view source = space.source;
  const auto at = static_cast<std::size_t>(space.text.data() - source.data());
  const std::size_t head = suffixLength(source.substr(0, at), isDigit);
  const bool isExponent = head < at && isOneOf("^eE")(source[at - head - 1]);
  if (head == 0 || head > 3 || source[at - head] == '0' || isExponent ||
      prefixLength(source.substr(at + 1, 4), isDigit) != 3) {
    return std::nullopt;
  }
  return Token{.source = source, .text = source.substr(at - head, head + 4), .field = space.field};
}

[[clang::minsize]] void refuseGroupedDigits(const Token& list) {
  for (std::size_t at = 0; (at = list.text.find(noBreakSpace, at)) != std::string_view::npos;
       ++at) {
    if (const auto groups = groupsRound(list.part(at, 1)))
      groups->fail(Code::syntax, "split-thousands");
  }
}

void refuseSplitThousands(const Token& before, const Token& after, std::string_view marks,
                          bool isSuspect) {
  const std::string_view head = withoutMinus(before.text);
  const std::string_view tail = after.text;
  if (head.empty() || head.size() > 3 || head[0] == '0' || tail.size() != 3) return;
  const Token both{
      .source = before.source, .text = {before.text.begin(), tail.end()}, .field = before.field};
  if (both.text.size() != before.text.size() + 4) return;
  const char mark = both.text[before.text.size()];
  const bool isOneMarkApart = isOneOf(marks)(isWordSpace(mark) ? ' ' : mark);
  if (isOneMarkApart && (isSuspect || tail[0] == '0') && std::ranges::all_of(head, isDigit) &&
      std::ranges::all_of(tail, isDigit)) {
    both.fail(Code::syntax, "split-thousands");
  }
}

[[clang::minsize]] std::string lowerCase(std::string_view text) {
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = takeUtf8(text, at);
    const bool isUpper = (c >= U'A' && c <= U'Z') || (c >= U'А' && c <= U'Я');
    appendUtf8(lower, isUpper ? c + 32 : c);
  }
  return lower;
}

} // namespace circlework
