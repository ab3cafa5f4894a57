#pragma once

#include "problems/problem.hpp"

namespace circlework::sweets {

struct Input {
  u64 n = 1;
  u64 k = 1;
  /// Merged ranges of liked sweets; used when `bits` is empty.
  std::vector<Range> liked;
  /// '1' for each liked sweet and '0' for the others; points into the text that was read.
  std::string_view bits;

  [[nodiscard]] bool likes(u64 sweet) const;
};

/// Both check their values.
Input inputWithRanges(u64 n, u64 k, std::vector<Range> liked);
Input inputWithBits(u64 n, u64 k, const Token& bits);

bool isOutsideOriginal(u64 n, u64 k);

/// The number of tests and then each test, or a single test without that number.
std::vector<Input> readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

} // namespace circlework::sweets
