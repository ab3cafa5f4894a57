#include "text/heading.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "text/scan.hpp"
#include "text/tokenizer.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

// Only known words count: any other could be a value, or the name of one.
constexpr auto inputWords =
    std::to_array<std::string_view>({"input.txt", "input", "stdin", "входные", "входных", "входной",
                                     "исходные", "ввода", "ввод", "вход"});
constexpr auto outputWords = std::to_array<std::string_view>(
    {"output.txt", "output", "stdout", "answers", "answer", "results", "result", "выходные",
     "выходных", "выходной", "вывода", "вывод", "выход", "ответы", "ответ", "результат"});
constexpr auto neutralWords = std::to_array<std::string_view>(
    {"standard", "data",   "file",        "content_copy", "copy",        "examples",   "example",
     "samples",  "sample", "test",        "expected",     "right",       "correct",    "your",
     "данные",   "данных", "стандартный", "файл",         "скопировать", "копировать", "примеры",
     "пример",   "тест",   "ожидаемый",   "правильный",   "ваш",         "#",          "№"});
constexpr std::size_t longestWordBytes = 22;
constexpr std::size_t maxHeadingBytes = 1024;

std::size_t wordLength(std::string_view text, std::span<const std::string_view> words) {
  const auto word = std::ranges::find_if(words, [&](auto one) { return text.starts_with(one); });
  return word == words.end() ? 0 : word->size();
}

std::size_t knownLength(std::string_view text, Heading& heading) {
  const std::string start = lowerCase(text.substr(0, longestWordBytes));
  const std::size_t input = wordLength(start, inputWords);
  const std::size_t output = wordLength(start, outputWords);
  heading.namesInput |= input > 0;
  heading.namesOutput |= output > 0;
  return std::max({input, output, wordLength(start, neutralWords)});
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
    std::erase_if(between, isWordSpace);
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

/// Markdown's stars and backticks, with the language that follows a code fence.
std::size_t markupLength(std::string_view text) {
  const std::size_t marks = prefixLength(text, isOneOf("`*("));
  const std::size_t language = marks + prefixLength(text.substr(marks), isLetter);
  return text.starts_with("```") && text.substr(language).starts_with('\n') ? language : marks;
}

/// The 1 of "Input 1" ends its line, or has a colon or another word after it. After a colon or a
/// tab it would be a value.
std::size_t numberLength(std::string_view text) {
  std::size_t end = prefixLength(text, isWordSpace);
  end += prefixLength(text.substr(end), isDigit);
  const bool hasColon = text.substr(end).starts_with(':');
  end += prefixLength(text.substr(end), [](char c) { return isBlank(c) || isOneOf(":.)*")(c); });
  Heading next;
  const std::string_view after = text.substr(end);
  return hasColon || after.starts_with('\n') || knownLength(after, next) > 0 ? end : 0;
}

} // namespace

Heading takeHeading(Token& rest) {
  Heading heading;
  const std::string_view start = rest.text.substr(0, maxHeadingBytes);
  std::string_view text = start;
  while (true) {
    std::size_t length = knownLength(text, heading);
    if (length == 0) length = undecodableLength(text);
    length = length > 0 ? length + numberLength(text.substr(length)) : markupLength(text);
    if (length == 0) break;
    text.remove_prefix(length);
    text.remove_prefix(
        prefixLength(text, [](char c) { return isSeparator(c) || isOneOf(":=)")(c); }));
  }
  // Undecodable words could be anything, so they are a heading only on a line of their own.
  const std::size_t end = start.size() - text.size();
  const std::size_t lineStart = start.substr(0, end).rfind('\n') + 1;
  heading.token = rest.take(std::min(end, start.find(undecodable, lineStart)));
  return heading;
}

} // namespace circlework
