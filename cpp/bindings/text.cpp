#include "bindings/boundary.hpp"
#include "text/encoding.hpp"
#include "text/lists.hpp"
#include "text/number.hpp"

namespace circlework::bindings {
namespace {

EMSCRIPTEN_DECLARE_VAL_TYPE(FormsObject);

void requireProblem(const Text& id) { problemOf(id); }

Text solve(const Text& problem, const Text& text) {
  Work work = hostWork();
  return toText(problemOf(problem).solve(plainText("input", text).all(), work));
}

FormsObject readForms(const Text& problem, const Text& text, u32 first, u32 last) {
  const Forms forms =
      problemOf(problem).readForms(plainText("input", text).all(), {.first = first, .last = last});
  const val tests = val::array();
  for (const NamedTexts& test : forms.tests) tests.call<void>("push", toObject(test));
  val object = val::object();
  object.set("count", forms.count);
  object.set("tests", tests);
  object.set("outsideOriginal", forms.outsideOriginal);
  return FormsObject(object);
}

Text decode(const Bytes& bytes) { return toText(decodeFile(copyBytes("input", bytes))); }

u64 number(const std::string& field, const Text& text) {
  return readNumberField(plainText(field, text).all());
}

Text numberList(const std::string& field, const Text& text) {
  return toText(writeNumberList(readNumberList(plainText(field, text).all())));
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

bool isBits(const Text& text, u64 n) { return looksLikeBits(plainText("liked", text).all(), n); }

} // namespace

EMSCRIPTEN_BINDINGS(text) {
  emscripten::register_type<FormsObject>(
      "{ count: number, tests: Record<string, string>[], outsideOriginal: boolean }");
  expose<requireProblem>("requireProblem(id)");
  expose<solve>("solve(problem, text)");
  expose<readForms>("readForms(problem, text, first, last)");
  expose<decode>("decodeFile(bytes)");
  expose<number>("readNumber(field, text)");
  expose<numberList>("readNumberList(field, text)");
  emscripten::value_object<Range>("Range")
      .field("first", &Range::first)
      .field("last", &Range::last);
  expose<range>("readRange(field, text)");
  expose<ranges>("readRanges(field, text)");
  expose<bits>("readBits(field, text)");
  expose<isBits>("looksLikeBits(text, n)");
}

} // namespace circlework::bindings
