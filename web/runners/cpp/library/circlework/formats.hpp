// printf and scanf as on a 64-bit judge. There every argument fills a register, so %d may be given
// a long long, and %ld, %zu and Windows' %I64d have 64 bits. These overloads win over C's own.
#pragma once

#include <array>
#include <cstdarg>
#include <cstdio>
#include <initializer_list>
#include <type_traits>

namespace circlework {

struct Argument {
  /// Its value as C would pass it, and zeros after that.
  std::array<unsigned char, sizeof(long double)> bytes = {};
  bool isAddress = false;
  bool pointsAt64Bits = false;

  template <class Value> Argument(Value value) { keep(value); }
  Argument(float value) { keep(static_cast<double>(value)); }
  Argument(char value) { keep(+value); }
  Argument(signed char value) { keep(+value); }
  Argument(short value) { keep(+value); }
  Argument(long long* value) : pointsAt64Bits(true) { keep(value); }
  Argument(unsigned long long* value) : pointsAt64Bits(true) { keep(value); }

  template <class Value> void keep(const Value& value) {
    isAddress = std::is_pointer_v<Value>;
    const void* address = static_cast<const void*>(&value);
    __builtin_memcpy(bytes.data(), address,
                     sizeof value < sizeof bytes ? sizeof value : sizeof bytes);
  }
};

using Arguments = std::initializer_list<Argument>;

int print(FILE* file, const char* format, Arguments arguments);
int print(char* text, size_t room, const char* format, Arguments arguments);
int scan(FILE* file, const char* format, Arguments arguments);
int scan(const char* text, const char* format, Arguments arguments);

} // namespace circlework

template <class... Values> int printf(const char* format, Values... values) {
  return circlework::print(stdout, format, {values...});
}
template <class... Values> int fprintf(FILE* file, const char* format, Values... values) {
  return circlework::print(file, format, {values...});
}
template <class... Values> int sprintf(char* text, const char* format, Values... values) {
  return circlework::print(text, __INT_MAX__, format, {values...});
}
template <class... Values>
int snprintf(char* text, size_t room, const char* format, Values... values) {
  return circlework::print(text, room, format, {values...});
}
template <class... Values> int scanf(const char* format, Values... values) {
  return circlework::scan(stdin, format, {values...});
}
template <class... Values> int fscanf(FILE* file, const char* format, Values... values) {
  return circlework::scan(file, format, {values...});
}
template <class... Values> int sscanf(const char* text, const char* format, Values... values) {
  return circlework::scan(text, format, {values...});
}

namespace std {
using ::printf, ::fprintf, ::sprintf, ::snprintf, ::scanf, ::fscanf, ::sscanf;
} // namespace std
