#pragma once

#include <array>

#include "judge/exercises.hpp"
#include "problems/cinema/cinema.hpp"

namespace circlework::cinema {

inline constexpr auto mistakes = std::to_array<std::string_view>(
    {"whole-film", "time-since-start", "later-hall", "one-hall", "shorter-film", "minute-of-start",
     "both-halls", "32-bit", "doubles"});
using Mistake = judge::MistakeIn<mistakes>;

/// The conditions that need words.
inline constexpr auto conditions = std::to_array<std::string_view>(
    {"equal-waits", "equal-real-waits", "first-sooner", "second-sooner", "both-start", "one-starts",
     "first-starts", "second-starts", "longer-sooner"});
using Condition = judge::MistakeIn<conditions>;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);
void inspect(const Token& text, u64 answer, judge::Traits& traits);
std::string vary(const Token& text, std::size_t value, u64 number);
judge::Lists retrace(const Token& text);

} // namespace circlework::cinema
