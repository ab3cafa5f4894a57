#pragma once

#include <array>

#include "judge/exercises.hpp"
#include "problems/sweets/sweets.hpp"

namespace circlework::sweets {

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
std::optional<judge::Game> countOut(const Token& text);

} // namespace circlework::sweets
