// Turns libc++'s own checks of an index on or off at the last moment, so that the plain build and
// the checked one can share one precompiled header.
#pragma once

#include <__assert>
#include <cstddef>

namespace circlework {

/// Defined by a line that each build puts before the program.
extern const bool isChecked;

/// Both are in web/packs/check/runners/checked/checks.cpp.
[[noreturn]] void badIndex(std::ptrdiff_t index, std::size_t size);
[[noreturn]] void badAccess();

struct Index {
  std::size_t value;

  operator std::size_t() const { return value; }
  template <class Size> bool operator<(Size size) const { return within(value < size, size); }
  template <class Size> bool operator<=(Size size) const { return within(value <= size, size); }

  [[nodiscard]] bool within(bool isInside, std::size_t size) const {
    if (!isInside) badIndex(static_cast<std::ptrdiff_t>(value), size);
    return true;
  }
};

/// `LeftSide{} < index < size` is `Index{index} < size`. Any other condition is left as it is.
struct LeftSide {
  Index operator<(std::size_t index) const { return {index}; }
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): it is used within one expression
  template <class Other> const Other& operator<(const Other& other) const { return other; }
};

} // namespace circlework

// NOLINTBEGIN(bugprone-macro-parentheses): LeftSide has to bind to the condition's left side
#undef _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS
#define _LIBCPP_ASSERT_VALID_ELEMENT_ACCESS(condition, message)                                    \
  (__builtin_is_constant_evaluated() || !::circlework::isChecked ||                                \
           (::circlework::LeftSide{} < condition)                                                  \
       ? void()                                                                                    \
       : ::circlework::badAccess())
// NOLINTEND(bugprone-macro-parentheses)
