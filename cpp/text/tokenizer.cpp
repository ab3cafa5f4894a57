#include "text/tokenizer.hpp"

#include <algorithm>
#include <array>

#include "text/scan.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

constexpr auto isMark = [](char c) { return c == ',' || c == ';'; };
constexpr auto isSeparator = [](char c) { return isSpace(c) || isMark(c); };
constexpr auto isLetter = [](char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<u8>(c) >= 0x80;
};

// Only known words count as a heading: a line such as "k n s" must not be passed over.
constexpr auto headings = std::to_array<std::string_view>(
    {"input.txt", "input",       "standard", "stdin", "data",    "copy",        "examples",
     "example",   "samples",     "sample",   "test",  "входные", "входных",     "данные",
     "данных",    "стандартный", "ввода",    "ввод",  "вход",    "скопировать", "копировать",
     "примеры",   "пример",      "тест",     "#",     "№"});

bool isOperator(char c) { return c == '+' || c == '-' || c == '*' || c == '^'; }

/// Whether the blanks between `before` and `after` lie inside one value.
bool joins(std::string_view before, std::string_view after) {
  if (before.empty() || after.empty() || isSeparator(after.front())) return false;
  if (isOperator(before.back()) || before.ends_with("..") || after.starts_with("..")) return true;
  const bool isSign =
      (after.front() == '+' || after.front() == '-') && after.size() > 1 && !isBlank(after[1]);
  return isOperator(after.front()) && !isSign;
}

/// The length of the words at the start that lost their letters in decoding, or 0. Of each letter
/// a stray character may survive. What could be a label, a row of column names, or numbers with an
/// undecodable space between them, is not taken for words.
std::size_t undecodableLength(std::string_view text) {
  constexpr std::size_t shortestHeading = 4;
  const std::string_view line = text.substr(0, text.find('\n'));
  std::size_t length = 0;
  std::size_t letters = 0;
  std::string strays;
  for (std::size_t next = 0; (next = line.find(undecodable, length)) != std::string_view::npos;) {
    std::string between(line.substr(length, next - length));
    std::erase(between, ' ');
    if (countCharacters(between) > 2 || std::ranges::any_of(between, isSeparator)) return 0;
    strays += between;
    length = next + undecodable.size();
    ++letters;
  }
  if (letters < shortestHeading || (!strays.empty() && std::ranges::all_of(strays, isDigit))) {
    return 0;
  }
  const auto isStray = [](char c) { return c > ' ' && c != ':'; };
  return length + prefixLength(line.substr(length, 1), isStray);
}

bool takeHeading(std::string_view& text) {
  const auto word = std::ranges::find_if(headings, [&](auto one) { return text.starts_with(one); });
  const std::size_t length = word == headings.end() ? undecodableLength(text) : word->size();
  text.remove_prefix(length);
  return length > 0;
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
    const std::size_t next = end + prefixLength(text.substr(end), [](char c) { return c == ' '; });
    if (!joins(text.substr(0, end), text.substr(next))) return rest.take(end);
    end = next;
  }
}

Token takeLabel(Token& rest) {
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

void skipHeadings(Token& rest) {
  constexpr std::size_t maxHeadingBytes = 1024;
  takeGap(rest);
  std::size_t size = 0;
  while (size < std::min(rest.text.size(), maxHeadingBytes)) takeUtf8(rest.text, size);
  const std::string start = lowerCase(rest.text.substr(0, size));

  std::string_view text = start;
  while (takeHeading(text)) {
    // The 1 of "Input 1" ends its line. After a colon or a tab it would be a value.
    std::string_view after = text.substr(prefixLength(text, [](char c) { return c == ' '; }));
    after.remove_prefix(prefixLength(after, isDigit));
    after.remove_prefix(prefixLength(after, [](char c) { return isBlank(c) || c == ':'; }));
    if (after.starts_with('\n')) text = after;
    text.remove_prefix(prefixLength(text, [](char c) { return isSeparator(c) || c == ':'; }));
  }
  // Undecodable words could be anything, so they are a heading only on a line of their own.
  const std::size_t end = start.size() - text.size();
  const std::size_t lineStart = std::string_view(start).substr(0, end).rfind('\n') + 1;
  rest.take(std::min(end, start.find(undecodable, lineStart)));
}

void refuseSplitThousands(const Token& before, const Token& after, std::string_view marks,
                          bool isSuspect) {
  const std::string_view head = before.text;
  const std::string_view tail = after.text;
  if (head.empty() || head.size() > 3 || head[0] == '0' || tail.size() != 3) return;
  const Token both{
      .source = before.source, .text = {head.begin(), tail.end()}, .field = before.field};
  const bool isOneMarkApart = both.text.size() == head.size() + 4 &&
                              marks.find(both.text[head.size()]) != std::string_view::npos;
  if (isOneMarkApart && (isSuspect || tail[0] == '0') && std::ranges::all_of(head, isDigit) &&
      std::ranges::all_of(tail, isDigit)) {
    both.fail(Code::syntax, "split-thousands");
  }
}

std::string lowerCase(std::string_view text) {
  std::string lower;
  for (std::size_t at = 0; at < text.size();) {
    const char32_t c = takeUtf8(text, at);
    const bool isUpper = (c >= U'A' && c <= U'Z') || (c >= U'А' && c <= U'Я');
    appendUtf8(lower, isUpper ? c + 32 : c);
  }
  return lower;
}

} // namespace circlework
