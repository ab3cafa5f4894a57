#pragma once

#include <array>
#include <span>

#include "judge/exercises.hpp"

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

inline constexpr auto mistakes =
    std::to_array<std::string_view>({"textbook-start", "nothing-liked", "first-not-counted",
                                     "step-too-long", "only-liked", "removes-by-value"});
using Mistake = judge::MistakeIn<mistakes>;

/// The conditions that need words.
inline constexpr auto conditions =
    std::to_array<std::string_view>({"none-liked", "all-liked", "one-liked", "several-liked",
                                     "first-liked", "last-liked", "last-eaten", "second-lap"});
using Condition = judge::MistakeIn<conditions>;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);
void inspect(const Token& text, u64 answer, judge::Traits& traits);
std::string vary(const Token& text, std::size_t value, u64 number);
judge::Lists retrace(const Token& text);
judge::Exercise makeExercise(judge::Random& random, u32 level);

} // namespace circlework::sweets
