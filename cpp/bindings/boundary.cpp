#include "bindings/boundary.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "text/lists.hpp"

namespace circlework::bindings {
namespace {

constexpr std::array codeNames{"syntax", "out-of-range", "no-solution", "too-large"};

val host() { return val::module_property("host"); }

void fail(const Error& error) {
  host().call<void>("fail", val(codeNames[static_cast<std::size_t>(error.code)]), error.reason,
                    error.field, error.details, error.place.line, error.place.column);
}

} // namespace

std::string toUtf8(std::string_view field, const Text& text) {
  requireTextSize(field, text["length"].as<std::size_t>());
  const val bytes = host().call<val>("encode", text);
  if (bytes.isNull()) throw std::bad_alloc();
  const auto size = bytes["length"].as<std::size_t>();
  requireTextSize(field, size);
  std::string copy(size, '\0');
  copyFromHost(bytes, reinterpret_cast<u8*>(copy.data()), size);
  return copy;
}

PlainText plainText(std::string_view field, const Text& text) {
  return {field, toUtf8(field, text)};
}

Text toText(const std::string& text) { return Text(val::u8string(text.c_str())); }

std::string unionOf(std::span<const std::string_view> names) {
  std::string type;
  for (const std::string_view name : names) type.append("| '").append(name).append("' ");
  return "(" + type + ")";
}

const Problem& problemOf(const Text& id) { return findProblem(plainText("problem", id).all()); }

Work hostWork() {
  return Work(std::min(host().call<double>("allowedSteps"), Work::limit),
              [](double share) { host().call<void>("progress", share); });
}

void reportToHost() {
  try {
    throw;
  } catch (const Error& error) {
    fail(error);
  } catch (const std::bad_alloc&) {
    fail(Error(Code::tooLarge, "out-of-memory", "input"));
  }
}

EMSCRIPTEN_BINDINGS(boundary) {
  emscripten::register_type<Text>("string");
  emscripten::register_type<NamedTexts>("Record<string, string>");
  emscripten::register_type<std::vector<std::string>>("string[]");
  emscripten::register_type<std::vector<u64>>("bigint[]");
  emscripten::register_type<BigIntOrNull>("bigint | null");
  emscripten::constant("maxTextBytes", maxTextBytes);
  emscripten::constant("maxSteps", Work::limit);
  emscripten::constant("maxListNumbers", maxListNumbers);
  emscripten::constant("maxListRanges", maxListRanges);
}

} // namespace circlework::bindings

emscripten::EM_VAL emscripten::internal::BindingType<circlework::NamedTexts>::toWireType(
    const circlework::NamedTexts& texts, rvp::default_tag tag) {
  val object = val::object();
  for (const auto& [name, text] : texts) object.set(name, circlework::bindings::toText(text));
  return BindingType<val>::toWireType(object, tag);
}
