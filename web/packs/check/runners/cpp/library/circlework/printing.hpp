// printf as on x86-64. There every argument fills a register, so %d may be given a long long, and
// %lld an int. These overloads win over C's own. They follow <stdio.h>, and may bring in no names.
#pragma once

#include <stdio.h> // NOLINT(modernize-deprecated-headers)

extern "C++" {

namespace circlework {

struct Argument {
  /// Its value as C would pass it, and zeros after that.
  unsigned char bytes[sizeof(long double)] = {}; // NOLINT(modernize-avoid-c-arrays)

  template <class Value> Argument(Value value) { keep(value); }
  Argument(float value) { keep(static_cast<double>(value)); }
  Argument(char value) { keep(+value); }
  Argument(signed char value) { keep(+value); }
  Argument(short value) { keep(+value); }

  template <class Value> void keep(const Value& value) {
    __builtin_memcpy(bytes, static_cast<const void*>(&value),
                     sizeof value < sizeof bytes ? sizeof value : sizeof bytes);
  }
};

/// Writes to `file`, or to `text` if there is none.
struct Target {
  FILE* file;
  char* text;
  size_t room;
};

int printAll(Target target, const char* format, const Argument* arguments, size_t count);

template <class... Values> int print(Target target, const char* format, Values... values) {
  const Argument arguments[] = {values..., 0}; // NOLINT(modernize-avoid-c-arrays)
  return printAll(target, format, arguments, sizeof...(values));
}

} // namespace circlework

// NOLINTBEGIN(clang-diagnostic-gcc-compat): only Clang compiles this
template <class... Values>
[[gnu::format(printf, 1, 2)]] int printf(const char* format, Values... values) {
  return circlework::print({stdout, nullptr, 0}, format, values...);
}
template <class... Values>
[[gnu::format(printf, 2, 3)]] int fprintf(FILE* file, const char* format, Values... values) {
  return circlework::print({file, nullptr, 0}, format, values...);
}
template <class... Values>
[[gnu::format(printf, 2, 3)]] int sprintf(char* text, const char* format, Values... values) {
  return circlework::print({nullptr, text, __INT_MAX__}, format, values...);
}
template <class... Values>
[[gnu::format(printf, 3, 4)]] int snprintf(char* text, size_t room, const char* format,
                                           Values... values) {
  return circlework::print({nullptr, text, room}, format, values...);
}
// NOLINTEND(clang-diagnostic-gcc-compat)
}
