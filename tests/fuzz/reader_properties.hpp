#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>

#include "problems/cinema/cinema.hpp"
#include "problems/josephus/josephus.hpp"
#include "problems/ring/ring.hpp"
#include "problems/sweets/sweets.hpp"
#include "problems/wheel/wheel.hpp"
#include "text/lists.hpp"
#include "text/number.hpp"
#include "text/plain_text.hpp"
#include "text/utf8.hpp"

// What must hold for any bytes at all. Shared by the fuzzer and the seeded test.
namespace circlework::reader_properties {

inline void expect(bool holds, const char* what) {
  if (!holds) throw std::logic_error(what);
}

inline bool isUtf8(std::string_view text) {
  std::string again;
  for (std::size_t at = 0; at < text.size();) appendUtf8(again, takeUtf8(text, at));
  return again == text;
}

/// An Error is a fine outcome if it points into the text and is safe to print.
void valueOrError(const Token& text, const auto& read) {
  try {
    read();
  } catch (const Error& error) {
    expect(!error.field.empty(), "an error names its field");
    const auto lines = static_cast<std::size_t>(std::ranges::count(text.source, '\n')) + 1;
    expect(error.place.line <= lines, "an error points into the text");
    for (const auto& [name, detail] : error.details) {
      expect(isUtf8(detail), "a quotation is UTF-8");
      expect(detail.find('\x1B') == std::string::npos, "a quotation has no escape character");
    }
  }
}

inline void checkFields(const Token& text) {
  valueOrError(text, [&] {
    const u64 number = readNumberField(text);
    expect(readNumber(PlainText("n", std::to_string(number)).all()) == number, "numbers read back");
  });
  valueOrError(text, [&] {
    const auto numbers = readNumberList(text);
    expect(readNumberList(PlainText("periods", writeNumberList(numbers)).all()) == numbers,
           "lists read back");
  });
  valueOrError(text, [&] {
    const auto ranges = readRanges(text);
    expect(readRanges(PlainText("liked", writeRanges(ranges)).all()) == ranges, "ranges read back");
  });
  valueOrError(text, [&] {
    const auto steps = readSignedList(text);
    expect(readSignedList(PlainText("steps", writeSignedList(steps)).all()) == steps,
           "steps read back");
  });
  if (looksLikeBits(text, 5)) expect(!readBits(text).empty(), "what looks like bits is bits");
}

inline void checkJudgeTexts(const Token& text) {
  valueOrError(text, [&] {
    const wheel::Input input = wheel::readInput(text);
    expect(input.s < input.n, "the lock bolt is on the wheel");
    const NamedTexts form = wheel::readForms(text, {}).tests.front();
    const auto n = std::ranges::find(form, "n", [](const auto& field) { return field.first; });
    expect(readNumberField(PlainText("n", n->second).all()) == input.n, "a form keeps the value");
  });
  valueOrError(text, [&] { expect(!cinema::readInput(text).halls.empty(), "there is a hall"); });
  valueOrError(text, [&] { expect(cinema::readForms(text, {}).count == 1, "there is one test"); });
  valueOrError(text, [&] { expect(josephus::readInput(text).k > 0, "k is positive"); });
  valueOrError(text,
               [&] { expect(!ring::readInput(text).course.steps.empty(), "there is a step"); });
  valueOrError(text, [&] {
    const auto tests = sweets::readInput(text);
    expect(sweets::readForms(text, {}).count == tests.size(), "forms and tests match");
    for (const sweets::Input& test : tests) {
      expect(test.bits.empty() || test.bits.size() == test.n, "there are n bits");
    }
  });
}

inline void check(const std::string& bytes) {
  const PlainText text("input", bytes);
  checkFields(text.all());
  checkJudgeTexts(text.all());
}

} // namespace circlework::reader_properties
