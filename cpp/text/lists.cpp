#include "text/lists.hpp"

#include <algorithm>
#include <charconv>
#include <functional>
#include <utility>

#include "base/ranges.hpp"
#include "text/number.hpp"
#include "text/scan.hpp"
#include "text/tokenizer.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

[[clang::minsize]] void forEachItem(Token list, std::size_t limit,
                                    const std::function<void(const Token&)>& read) {
  const bool hasMarks = list.text.find_first_of(",;") != std::string_view::npos;
  refuseGroupedDigits(list);
  Token previous = list.part(0, 0);
  std::size_t count = 0;
  for (takeGap(list); !list.text.empty(); takeGap(list)) {
    const Token item = takeWord(list);
    if (++count > limit) {
      item.fail(Code::tooLarge, "list-too-long", {{"limit", std::to_string(limit)}});
    }
    read(item);
    refuseSplitThousands(previous, item, " ", hasMarks);
    previous = item;
  }
}

u64 readPosition(const Token& token) {
  if (token.text.size() > 1 && token.text[0] == '0' && isDigit(token.text[1])) {
    token.fail(Code::syntax, "leading-zero");
  }
  return readNumber(token);
}

} // namespace

[[clang::minsize]] Range readRange(const Token& item) {
  // From 1, so that "-3" is reported as a negative number.
  const std::size_t dash = item.text.find('-', 1);
  const std::size_t split = std::min(dash, item.text.find(".."));
  if (split == std::string_view::npos) {
    const u64 position = readPosition(item);
    return {.first = position, .last = position};
  }
  const std::size_t dots = item.text.substr(split, 3) == "..." ? 3 : 2;
  const Token first = item.part(0, split).trimmed();
  const Token last = item.part(split + (split == dash ? 1 : dots)).trimmed();
  if (first.text.empty() || last.text.empty() || last.text.find('-') != std::string_view::npos) {
    item.fail(Code::syntax, "not-a-range");
  }
  const Range range{.first = readPosition(first), .last = readPosition(last)};
  if (range.first > range.last) item.fail(Code::outOfRange, "range-reversed");
  return range;
}

[[clang::minsize]] std::vector<u64> readNumberList(Token list) {
  std::vector<u64> numbers;
  forEachItem(list, maxListNumbers,
              [&](const Token& item) { numbers.push_back(readNumber(item)); });
  return numbers;
}

[[clang::minsize]] std::vector<Signed> readSignedList(Token list) {
  std::vector<Signed> numbers;
  Token previous = list.part(0, 0);
  forEachItem(list, maxListNumbers, [&](const Token& item) {
    // 10^9-1 is one number, but 3-2 may have lost its comma.
    const bool isPlain = item.text.find_first_not_of("0123456789- ") == std::string_view::npos;
    if (isPlain && item.text.find('-', 1) != std::string_view::npos) {
      item.fail(Code::syntax, "ambiguous-minus");
    }
    // 0 is a step like any other, so nothing else would refuse 1,000.
    refuseSplitThousands(std::exchange(previous, item), item, ",", false);
    numbers.push_back(readSigned(item));
  });
  return numbers;
}

[[clang::minsize]] std::string readChoice(const Token& token, std::string_view choices) {
  const Token word = token.trimmed();
  const std::string name = lowerCase(word.text);
  for (Token rest{.source = choices, .text = choices, .field = {}}; !rest.text.empty();
       takeGap(rest)) {
    if (takeWord(rest).text == name) return name;
  }
  word.fail(Code::syntax, name.empty() ? "missing" : "not-a-choice",
            {{"choices", std::string(choices)}});
}

[[clang::minsize]] std::vector<Range> readRanges(Token list) {
  std::vector<Range> ranges;
  forEachItem(list, maxListRanges, [&](const Token& item) { ranges.push_back(readRange(item)); });
  return mergeRanges(std::move(ranges));
}

std::string_view readBits(const Token& token) {
  const Token bits = token.trimmed();
  if (bits.text.empty()) bits.fail(Code::syntax, "missing");
  const std::size_t good = prefixLength(bits.text, isBit);
  if (good < bits.text.size()) {
    std::size_t end = good;
    takeUtf8(bits.text, end);
    bits.part(good, end - good).fail(Code::syntax, "not-a-bit");
  }
  return bits.text;
}

bool looksLikeBits(const Token& token, u64 n) {
  const std::string_view text = token.trimmed().text;
  if (text.empty() || prefixLength(text, isBit) < text.size()) return false;
  u64 position = 0;
  const bool fits =
      std::from_chars(text.data(), text.data() + text.size(), position).ec == std::errc{};
  return text.front() == '0' || !fits || position > n;
}

[[clang::minsize]] std::string writeNumberList(std::span<const u64> numbers) {
  std::string text;
  for (const u64 number : numbers) text += (text.empty() ? "" : ",") + std::to_string(number);
  return text;
}

[[clang::minsize]] std::string writeSignedList(std::span<const Signed> numbers) {
  std::string text;
  for (const auto [size, isNegative] : numbers) {
    text.append(text.empty() ? "" : ",").append(isNegative ? "-" : "") += std::to_string(size);
  }
  return text;
}

[[clang::minsize]] std::string writeRanges(std::span<const Range> ranges) {
  std::string text;
  for (const Range& range : ranges) {
    text += (text.empty() ? "" : ",") + std::to_string(range.first);
    if (range.last > range.first) text += "-" + std::to_string(range.last);
  }
  return text;
}

} // namespace circlework
