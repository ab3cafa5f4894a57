#include "text/sample.hpp"

#include <algorithm>
#include <utility>

#include "text/heading.hpp"
#include "text/number.hpp"
#include "text/scan.hpp"
#include "text/tokenizer.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

/// Past so many other words the text is prose, and looking further would only delay its refusal.
constexpr int maxStrayWords = 1000;

constexpr auto startsWord = [](char c) { return isLetter(c) || c == '`'; };

bool startsWithValue(std::string_view text) {
  const std::size_t name = prefixLength(text, isLetter);
  text.remove_prefix(name + prefixLength(text.substr(name), isBlank));
  return !text.empty() && (name > 0 ? text.front() == '=' : isDigit(text.front()));
}

/// Where the next word is, from `from`, and how long.
std::pair<std::size_t, std::size_t> findWord(std::string_view text, std::size_t from) {
  const std::size_t at =
      from + prefixLength(text.substr(from), [](char c) { return !startsWord(c); });
  return {at, prefixLength(text.substr(at), startsWord)};
}

std::size_t withoutMarkup(std::string_view text) {
  return text.size() - suffixLength(text, [](char c) { return isBlank(c) || isOneOf("*#(")(c); });
}

/// Prose may follow an output, so a heading counts only where a line or a number has just ended.
[[clang::minsize]] Token findNextSample(const Token& output) {
  std::size_t from = 0;
  for (int strays = 0; strays < maxStrayWords && from < output.text.size(); ++strays) {
    const auto [at, length] = findWord(output.text, from);
    const std::string_view before = output.text.substr(0, withoutMarkup(output.text.substr(0, at)));
    from = at + length;
    if (before.empty() || (before.back() != '\n' && !isDigit(before.back()))) continue;
    Token rest = output.part(at);
    const Heading heading = takeHeading(rest);
    const bool isOfInput =
        heading.namesInput || (!heading.namesOutput && heading.token.text.ends_with('\n'));
    if (isOfInput && startsWithValue(rest.text)) return heading.token;
    from = std::max(from, at + heading.token.text.size());
  }
  return output.part(0, 0);
}

/// A label, the e of 1e18, or a raised power.
bool isPartOfValue(const Token& word, std::span<const Slot> slots) {
  if (word.text.size() < 3) return !word.text.starts_with('`');
  std::size_t at = 0;
  return std::u32string_view(U"⁰¹²³⁴⁵⁶⁷⁸⁹").find(takeUtf8(word.text, at)) !=
             std::string_view::npos ||
         slotLabelled(slots, labelName(word)) != nullptr;
}

[[clang::minsize]] void cutAtHeading(Sample& sample, std::span<const Slot> slots) {
  const Token text = sample.values;
  int strays = 0;
  for (std::size_t from = 0; strays < maxStrayWords && from < text.text.size();) {
    const auto [at, length] = findWord(text.text, from);
    from = at + length;
    if (isPartOfValue(text.part(at, length), slots)) continue;
    ++strays;
    const std::size_t lost = text.text.substr(at, length).find(undecodable);
    const bool isLost = lost != std::string_view::npos;
    Token rest = text.part(isLost ? text.text.rfind('\n', at) + 1 : at);
    const Heading heading = takeHeading(rest);
    const std::size_t end = text.text.size() - rest.text.size();
    if (isLost && end <= at + lost) text.part(at + lost).fail(Code::syntax, "undecodable");
    if (heading.namesOutput || isLost) {
      sample.outputHeading = heading.token;
      sample.output = rest;
      sample.next = heading.namesInput ? heading.token : findNextSample(rest);
    } else if (!heading.token.text.empty() && startsWithValue(rest.text)) {
      sample.next = heading.token;
    } else if (!rest.text.empty()) {
      from = std::max(from, end);
      continue;
    }
    sample.values =
        text.part(0, withoutMarkup(text.text.substr(0, end - heading.token.text.size())));
    return;
  }
}

/// Whether a table's first column numbers its rows.
[[clang::minsize]] bool hasRowNumbers(const Token& heading) {
  const std::string_view text = heading.trimmed().text;
  const std::string_view row = text.substr(text.rfind('\n') + 1);
  return row.starts_with("№") || row.starts_with("#\t");
}

} // namespace

[[clang::minsize]] Sample cutSample(Token text, std::span<const Slot> slots) {
  takeGap(text);
  const Heading heading = takeHeading(text);
  Sample sample;
  if (heading.namesOutput) {
    if (!heading.namesInput) heading.token.fail(Code::syntax, "only-output");
    sample.outputHeading = heading.token;
    sample.isSideBySide = true;
    if (hasRowNumbers(heading.token)) {
      takeWord(text);
      takeGap(text);
    }
  }
  sample.values = text;
  cutAtHeading(sample, slots);
  return sample;
}

[[clang::minsize]] Token takeSample(Token& text) {
  const std::string_view next = cutSample(text, {}).next.text;
  if (next.empty()) return text.take(text.text.size());
  const Token sample = text.take(static_cast<std::size_t>(next.data() - text.text.data()));
  return sample.part(0, withoutMarkup(sample.text));
}

[[clang::minsize]] std::vector<std::string> statedAnswers(Token output, std::size_t tests) {
  const Token whole = output;
  std::vector<std::string> answers;
  std::size_t length = 0;
  while (answers.size() <= tests + maxNumberCharacters) {
    output.take(prefixLength(output.text, isSeparator));
    Token word = unquoted(takeWord(output));
    word.text.remove_suffix(suffixLength(word.text, isOneOf(".`*")));
    if (prefixLength(withoutMinus(word.text), isDigit) == 0) break;
    answers.push_back(word.excerpt());
    length = static_cast<std::size_t>(word.text.end() - whole.text.begin());
  }
  try {
    if (tests == 1 && !answers.empty())
      return {std::to_string(readNumberField(whole.part(0, length)))};
  } catch (const Error&) {
    return answers; // as it is written, it will differ from the right one
  }
  return answers;
}

} // namespace circlework
