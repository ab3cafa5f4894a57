#include "bindings/boundary.hpp"
#include "text/lists.hpp"
#include "text/number.hpp"
#include "text/samples.hpp"

namespace circlework::bindings {
namespace {

void requireProblem(const Text& id) { problemOf(id); }

Text solve(const Text& problem, const Text& text) {
  Work work = hostWork();
  return toText(solveSamples(problemOf(problem), plainText("input", text).all(), work));
}

NamedTexts limitsOf(const Text& problem) {
  NamedTexts limits;
  for (const auto& [name, value] : problemOf(problem).limits)
    limits.emplace_back(name, writeLimit(value));
  return limits;
}

Scoring scoringOf(const Text& problem) { return problemOf(problem).scoring(); }

Forms readForms(const Text& problem, const Text& text, u32 first, u32 last) {
  return readSamples(problemOf(problem), plainText("input", text).all(),
                     {.first = first, .last = last});
}

u64 number(const std::string& field, const Text& text) {
  return readNumberField(plainText(field, text).all());
}

Text numberList(const std::string& field, const Text& text) {
  return toText(writeNumberList(readNumberList(plainText(field, text).all())));
}

Text signedNumber(const std::string& field, const Text& text) {
  return toText(writeSignedList({{readSignedField(plainText(field, text).all())}}));
}

Text signedList(const std::string& field, const Text& text) {
  return toText(writeSignedList(readSignedList(plainText(field, text).all())));
}

Text choice(const std::string& field, const Text& text, const std::string& choices) {
  return toText(readChoice(plainText(field, text).all(), choices));
}

Range range(const std::string& field, const Text& text) {
  return readRange(plainText(field, text).all().trimmed());
}

Text ranges(const std::string& field, const Text& text) {
  return toText(writeRanges(readRanges(plainText(field, text).all())));
}

Text bits(const std::string& field, const Text& text) {
  return toText(std::string(readBits(plainText(field, text).all())));
}

} // namespace

EMSCRIPTEN_BINDINGS(text) {
  emscripten::register_type<std::vector<NamedTexts>>("Record<string, string>[]");
  emscripten::value_object<Forms>("Forms")
      .field("count", &Forms::count)
      .field("tests", &Forms::tests)
      .field("outsideOriginal", &Forms::outsideOriginal)
      .field("statedOutput", &Forms::statedOutput);
  expose<requireProblem>("requireProblem(id)");
  expose<solve>("solve(problem, text)");
  expose<readForms>("readForms(problem, text, first, last)");
  expose<limitsOf>("limitsOf(problem)");
  emscripten::value_object<Group>("Group")
      .field("points", &Group::points)
      .field("limits", &Group::limits)
      .field("first", &Group::first)
      .field("last", &Group::last);
  emscripten::register_type<std::vector<Group>>("Group[]");
  emscripten::value_object<Scoring>("Scoring")
      .field("seconds", &Scoring::seconds)
      .field("groups", &Scoring::groups);
  expose<scoringOf>("scoringOf(problem)");
  expose<number>("readNumber(field, text)");
  expose<numberList>("readNumberList(field, text)");
  expose<signedNumber>("readSigned(field, text)");
  expose<signedList>("readSignedList(field, text)");
  expose<choice>("readChoice(field, text, choices)");
  emscripten::value_object<Range>("Range")
      .field("first", &Range::first)
      .field("last", &Range::last);
  expose<range>("readRange(field, text)");
  expose<ranges>("readRanges(field, text)");
  expose<bits>("readBits(field, text)");
}

} // namespace circlework::bindings
