// What g++'s algorithms take and libc++'s do not.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <iterator>

namespace circlework {

/// For an `operator<` that is not const.
template <class Iterator>
concept ComparedOnlyIfMutable = requires(Iterator at) { *at < *at; } &&
                                !requires(const std::iter_value_t<Iterator>& item) { item < item; };

constexpr auto mutableLess = [](auto&& a, auto&& b) -> bool { return a < b; };

} // namespace circlework

namespace std {

template <circlework::ComparedOnlyIfMutable Iterator> void sort(Iterator first, Iterator last) {
  std::sort(first, last, circlework::mutableLess);
}

template <circlework::ComparedOnlyIfMutable Iterator>
Iterator min_element(Iterator first, Iterator last) {
  return std::min_element(first, last, circlework::mutableLess);
}

template <circlework::ComparedOnlyIfMutable Iterator>
Iterator max_element(Iterator first, Iterator last) {
  return std::max_element(first, last, circlework::mutableLess);
}

/// libc++'s own is compiled for a narrower uint_fast32_t than bits/stdint.h gives.
template <class Iterator> void random_shuffle(Iterator first, Iterator last) {
  for (auto at = first; at != last; ++at)
    // NOLINTNEXTLINE(misc-predictable-rand): g++ draws from rand, so srand sets the order
    std::iter_swap(at, first + (std::rand() % (at - first + 1)));
}

} // namespace std
