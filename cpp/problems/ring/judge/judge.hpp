#pragma once

#include "judge/problem.hpp"
#include "problems/ring/judge/terms.hpp"

namespace circlework::ring {

inline constexpr auto mistakes = std::to_array<std::string_view>(
    {"negative-remainder", "zero-for-n", "n-for-zero", "off-by-one", "wrong-direction",
     "wraps-once", "never-reduced", "negative-distance", "count-restarts", "last-missing",
     "no-spaces"});
using Mistake = judge::MistakeIn<mistakes>;

/// All have words, since a letter may stand for one more or less than its key.
inline constexpr auto conditions = std::to_array<std::string_view>(
    {"one-place", "no-moves", "zero-step", "negative-step", "step-of-one", "whole-laps",
     "step-of-a-lap", "step-over-a-lap", "step-of-two-laps", "ends-first", "ends-last",
     "never-reached", "goal-behind", "passes-last", "passes-first", "even-size", "way-over-31-bits",
     "way-over-63-bits"});
using Condition = judge::MistakeIn<conditions>;

/// People store links and results, so no release may change what these two give.
void makeTests(const Terms& terms, judge::Random& random, judge::Suite& suite);
void makeSmallInputs(const Terms& terms, judge::Random& random, judge::Inputs& inputs);

void guessMistakes(const Terms& terms, const Numbers& test, judge::Guesses& guesses);
void inspect(const Terms& terms, const Numbers& test, u64 answer, judge::Traits& traits);
std::string vary(const Terms& terms, Numbers test, std::size_t value, u64 number);
judge::Lists retrace(const Terms& terms, const Numbers& test);
std::optional<judge::Game> countOut(const Terms& terms, const Numbers& test);

/// Where a walk would end on a straight road, less its start. None if that may not fit in 127 bits.
std::optional<i128> wayOf(const Terms& terms, const Numbers& test);

/// With a space between the items and a line feed at the end.
std::string writeOrder(std::span<const u64> order);

} // namespace circlework::ring
