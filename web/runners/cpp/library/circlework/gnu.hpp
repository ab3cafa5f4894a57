// What contest programs take from g++'s library, and libc++ lacks.
#pragma once

#include <concepts>
#include <cstdlib>
#include <type_traits>

namespace circlework {

template <class Narrow, class Wider>
concept IsWidened =
    (std::is_same_v<Narrow, long> && std::is_same_v<Wider, long long>) ||
    (std::is_same_v<Narrow, unsigned long> && std::is_same_v<Wider, unsigned long long>);

/// One is a size or a distance from the library, with 32 bits, and the other is the program's own
/// `size_t` or `long`, with 64. Under g++ they are one type.
template <class A, class B>
concept SameUnderGcc = IsWidened<A, B> || IsWidened<B, A>;

/// widening.ts puts `->*wide` after a call that may return one of the library's sizes.
constexpr struct Wide {
} wide;

/// No real size reaches 2^31, so the sign marks npos, or a value that has gone below zero.
constexpr unsigned long long operator->*(unsigned long size, Wide /*tag*/) {
  return static_cast<long>(size);
}

template <class Other> constexpr Other operator->*(Other&& other, Wide /*tag*/) {
  return static_cast<Other&&>(other);
}

/// Clang cannot give a first value to an array whose length is a variable.
template <class Item> decltype(nullptr) zeroed(Item* first, size_t bytes) {
  if (std::is_trivially_default_constructible_v<Item>) __builtin_memset(first, 0, bytes);
  return nullptr;
}

} // namespace circlework

namespace __gnu_cxx {}

namespace std {

template <class Number> constexpr Number __gcd(Number a, Number b) {
  while (b != 0) {
    const Number rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

template <class Number> constexpr auto __lg(Number number) -> decltype(+number) {
  return 63 - __builtin_clzll(number);
}

template <same_as<__int128> Number> constexpr Number abs(Number number) {
  return number < 0 ? -number : number;
}

template <class A, circlework::SameUnderGcc<A> B> constexpr common_type_t<A, B> min(A a, B b) {
  return b < a ? b : a;
}

template <class A, circlework::SameUnderGcc<A> B> constexpr common_type_t<A, B> max(A a, B b) {
  return a < b ? b : a;
}

} // namespace std
