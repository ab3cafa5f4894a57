#pragma once

#include <span>

#include "text/problem.hpp"

namespace circlework::sweets {

/// The original problem's limit for the sum of n over the tests, and so for n and for their number.
inline constexpr u64 maxSweets = 5000;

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

/// How many sweets are eaten in each test. The tests share one limit on work.
std::vector<u64> eaten(std::span<const Input> tests, Work& work);

std::string solve(const Token& text, Work& work);

/// The ring in equal sectors, '1' for each with a liked sweet and '0' for the others.
std::string likedSectors(const Input& input);

/// '1' or '0' for each of `count` sweets, clockwise from `first`.
std::string likedFrom(const Input& input, u64 first, u64 count);

/// The bits or the ranges as text, with Anya's mind about one sweet changed.
std::string toggled(const Input& input, u64 sweet);

extern const Problem problem;

} // namespace circlework::sweets
