// What contest programs take from g++'s library, and libc++ lacks.
#pragma once

#include <cstdlib>
#include <type_traits>

namespace circlework {

/// One is a size or a distance from the library, with 32 bits, and the other is the program's own
/// `size_t` or `long`, with 64. Under g++ they are one type.
template <class A, class B>
using SameAtHome = std::enable_if_t<std::is_same<std::make_signed_t<A>, long>::value !=
                                            std::is_same<std::make_signed_t<B>, long>::value &&
                                        sizeof(A) + sizeof(B) == 12 &&
                                        std::is_signed<A>::value == std::is_signed<B>::value,
                                    std::common_type_t<A, B>>;

template <class A, class B>
using Integers = std::enable_if_t<std::is_integral<A>::value && std::is_integral<B>::value &&
                                  sizeof(A) >= 4 && sizeof(B) >= 4>;

/// Clang cannot give a first value to an array whose length is a variable.
template <class Item> decltype(nullptr) zeroed(Item* first, size_t bytes) {
  if (std::is_trivially_default_constructible<Item>::value) __builtin_memset(first, 0, bytes);
  return nullptr;
}

} // namespace circlework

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

template <class Number, class = enable_if_t<is_same<Number, __int128>::value>>
constexpr Number abs(Number number) {
  return number < 0 ? -number : number;
}

template <class A, class B, class = circlework::Integers<A, B>>
constexpr circlework::SameAtHome<A, B> min(A a, B b) {
  return b < a ? b : a;
}

template <class A, class B, class = circlework::Integers<A, B>>
constexpr circlework::SameAtHome<A, B> max(A a, B b) {
  return a < b ? b : a;
}

} // namespace std
