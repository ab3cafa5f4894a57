// Stands in for g++'s file of this name where the library is libc++: in the page, and on a Mac.

// Each time, since a program may define NDEBUG between the page's prelude and its own #include.
#include <cassert>

#ifndef CIRCLEWORK_STDCXX_H
#define CIRCLEWORK_STDCXX_H

#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <concepts>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <exception>
#include <forward_list>
#include <fstream>
#include <functional>
#include <initializer_list>
#include <iomanip>
#include <iostream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <numbers>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include <sys/types.h>

#ifdef __wasm__
// Each header adds to the page's download, so the rare ones are compiled only where they are used.
// These are the clocks alone, which templates seed their random numbers from.
#include <__chrono/high_resolution_clock.h>
#include <__chrono/steady_clock.h>
#include <__chrono/system_clock.h>
#else
#include <any>
#include <atomic>
#include <chrono>
#include <complex>
#include <cwctype>
#include <future>
#include <mutex>
#include <regex>
#include <thread>
#include <valarray>
#include <variant>
#if __has_include(<ranges>)
#include <ranges>
#endif
#if __has_include(<format>)
#include <format>
#endif
#endif

// What contest programs take from g++'s library, and libc++ lacks.
namespace __gnu_cxx {}

namespace std {

// libc++ has a function of this name too, for unsigned numbers only.
#define __gcd __gnu_gcd
template <class Number> constexpr Number __gcd(Number a, Number b) {
  return b == 0 ? a : __gcd<Number>(b, a % b);
}

template <class Number> constexpr auto __lg(Number number) -> decltype(+number) {
  return 63 - __builtin_clzll(number);
}

template <class Number, enable_if_t<is_same<Number, __int128>::value, int> = 0>
constexpr Number abs(Number number) {
  return number < 0 ? -number : number;
}

} // namespace std

#endif
