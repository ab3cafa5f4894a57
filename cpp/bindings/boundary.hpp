#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include "base/error.hpp"
#include "base/work.hpp"
#include "text/plain_text.hpp"
#include "text/problem.hpp"

// How values and errors cross into JavaScript. web/core/engine/engine.ts is the other side.
namespace circlework::bindings {

using emscripten::val;

/// A string. Embind's own conversion is slow on long text, and writes through a null pointer when
/// memory runs out, so text that users supply goes through plainText and toText.
EMSCRIPTEN_DECLARE_VAL_TYPE(Text);
EMSCRIPTEN_DECLARE_VAL_TYPE(BigIntOrNull);

/// Copies a typed array into room that the caller has allocated for it.
template <class Item> void copyFromHost(const val& array, Item* target, std::size_t count) {
  val(emscripten::typed_memory_view(count, target)).call<void>("set", array);
}

std::string toUtf8(std::string_view field, const Text& text);
PlainText plainText(std::string_view field, const Text& text);
Text toText(const std::string& text);

/// Throws if there is no such problem.
const Problem& problemOf(const Text& id);

inline BigIntOrNull orNull(std::optional<u64> value) {
  return BigIntOrNull(value ? val(*value) : val::null());
}

/// The budget and the listener that the host has set for this call.
Work hostWork();

/// Tells the host of the error that is being handled.
void reportToHost();

/// Errors are reported and the call returns: an exception that left the module would leave its
/// stack pointer behind.
template <auto Function> struct Guarded;
template <class Result, class... Arguments, Result (*Function)(Arguments...)>
struct Guarded<Function> {
  static Result call(Arguments... arguments) {
    try {
      return Function(arguments...);
    } catch (...) {
      reportToHost();
    }
    if constexpr (std::is_base_of_v<val, Result>) return Result(val::undefined());
    else return Result();
  }
};

template <auto Function> void expose(const char* signature) {
  emscripten::function(signature, &Guarded<Function>::call);
}

/// Whether a vector of these is ever passed in.
template <class Item> inline constexpr bool isArgument = false;

/// The TypeScript type of any one of these strings.
std::string unionOf(std::span<const std::string_view> names);

template <const auto& Names> struct NameList : val {
  explicit NameList(const val& array) : val(array) {}
};

/// A function whose result type lists these names, so that TypeScript can demand wording for each.
template <const auto& Names> void exposeNames(const char* function) {
  emscripten::register_type<NameList<Names>>((unionOf(Names) + "[]").c_str());
  emscripten::function(
      function,
      +[] { return NameList<Names>(val(std::vector<std::string>(Names.begin(), Names.end()))); });
}

} // namespace circlework::bindings

namespace emscripten::internal {

/// Named texts cross as an object, and only outwards.
template <> struct BindingType<circlework::NamedTexts> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const circlework::NamedTexts& texts, rvp::default_tag tag);
  static circlework::NamedTexts fromWireType(WireType /*object*/) { return {}; }
};

/// A vector crosses as an array, not as a handle to delete. Name each with register_type. Only the
/// kinds that are arguments can come in, since the code for that is large.
template <class Item> struct BindingType<std::vector<Item>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<Item>& items, rvp::default_tag tag) {
    return BindingType<val>::toWireType(val::array(items), tag);
  }
  static std::vector<Item> fromWireType(WireType array) {
    if constexpr (circlework::bindings::isArgument<Item>)
      return vecFromJSArray<Item>(BindingType<val>::fromWireType(array));
    else std::abort();
  }
};

} // namespace emscripten::internal
