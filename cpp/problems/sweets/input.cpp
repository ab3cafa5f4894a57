#include "problems/sweets/sweets.hpp"

#include <array>
#include <utility>

#include "base/ranges.hpp"
#include "math/counting_out.hpp"
#include "text/judge_reader.hpp"
#include "text/lists.hpp"

namespace circlework::sweets {
namespace {

constexpr auto countSlots = std::to_array<Slot>({{"t", 0}});
constexpr auto testSlots =
    std::to_array<Slot>({{"n", 0}, {"k", 1}, {"bits", 2, Kind::bits}, {"liked", 2, Kind::list}});

/// Goes by the lines where they tell, so that a text with a value too many or too few is reported
/// as that and not read the other way.
bool startsWithCount(JudgeReader ahead) {
  const auto first = ahead.skip();
  if (first && !first->label.empty()) return first->label == "t";
  const auto second = ahead.skip();
  const auto third = ahead.skip();
  if (!second || !third) return second && second->startsLine;
  if (second->startsLine != third->startsLine) return second->startsLine;
  return ahead.skip().has_value();
}

std::string_view readBitsFor(u64 n, const Token& token) {
  const std::string_view bits = readBits(token);
  if (bits.size() != n) {
    token.fail(Code::syntax, "bits-length",
               {{"length", std::to_string(bits.size())}, {"n", std::to_string(n)}});
  }
  return bits;
}

/// Without this, any three numbers would pass for a test.
void requireTest(const Record& record) {
  if (record.has("bits")) readBitsFor(record.number("n"), record.token("bits"));
}

bool startsWithTwoTests(JudgeReader ahead) {
  try {
    requireTest(ahead.read());
    requireTest(ahead.read());
    return true;
  } catch (const Error&) {
    return false;
  }
}

void readCountedTests(JudgeReader& reader, const Token& text, const auto& use) {
  u64 count = 1;
  if (startsWithCount(reader)) {
    const Record record = reader.read(countSlots);
    count = record.number("t");
    record.locating([&] { requireBetween("t", count, 1); });
  }
  for (u64 test = 0; test < count; ++test) {
    if (test > 0 && reader.atEnd()) {
      text.trimmed().named("t").fail(
          Code::syntax, "tests-missing",
          {{"count", std::to_string(count)}, {"found", std::to_string(test)}});
    }
    const Record record = reader.read();
    if (test + 1 == count) reader.expectEnd("tests-left-over");
    use(record);
  }
}

/// Returns the answers that came with the text.
std::string forEachTest(const Token& text, const auto& use) {
  const auto useLocated = [&](const Record& record) { record.locating([&] { use(record); }); };
  const JudgeReader start(text, testSlots);
  JudgeReader reader = start;
  if (reader.isTable()) {
    do useLocated(reader.read());
    while (!reader.atEnd());
    reader.expectEnd();
    return reader.statedOutput();
  }
  try {
    readCountedTests(reader, text, useLocated);
  } catch (const Error&) {
    if (startsWithTwoTests(start)) text.trimmed().named("t").fail(Code::syntax, "count-missing");
    throw;
  }
  return reader.statedOutput();
}

} // namespace

bool Input::likes(u64 sweet) const {
  return bits.empty() ? contains(liked, sweet) : bits[sweet - 1] == '1';
}

Input inputWithRanges(u64 n, u64 k, std::vector<Range> liked) {
  requireGame({.n = n, .k = k});
  for (const auto [first, last] : liked) {
    requireBetween("liked", first, 1, n);
    requireBetween("liked", last, first, n);
  }
  return {.n = n, .k = k, .liked = mergeRanges(std::move(liked)), .bits = {}};
}

Input inputWithBits(u64 n, u64 k, const Token& bits) {
  requireGame({.n = n, .k = k});
  return {.n = n, .k = k, .liked = {}, .bits = readBitsFor(n, bits)};
}

bool isOutsideOriginal(u64 n, u64 k) { return n > maxSweets || k > n; }

std::vector<Input> readInput(const Token& text) {
  std::vector<Input> tests;
  forEachTest(text, [&](const Record& record) {
    const u64 n = record.number("n");
    const u64 k = record.number("k");
    tests.push_back(record.has("bits") ? inputWithBits(n, k, record.token("bits"))
                                       : inputWithRanges(n, k, readRanges(record.token("liked"))));
  });
  return tests;
}

Forms readForms(const Token& text, Range wanted) {
  Forms forms{.count = 0, .tests = {}, .statedOutput = {}};
  u128 sweets = 0;
  forms.statedOutput = forEachTest(text, [&](const Record& record) {
    requireTest(record);
    if (forms.count >= wanted.first && forms.count <= wanted.last) {
      forms.tests.push_back(record.spellings());
    }
    ++forms.count;
    sweets += record.number("n");
  });
  forms.outsideOriginal = forms.count > 1 && sweets > maxSweets;
  return forms;
}

} // namespace circlework::sweets
