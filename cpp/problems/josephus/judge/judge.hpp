#pragma once

#include <array>

#include "judge/exercises.hpp"
#include "problems/josephus/josephus.hpp"

namespace circlework::josephus {

inline constexpr auto mistakes = std::to_array<std::string_view>(
    {"from-zero", "late-start", "first-leaves-first", "step-too-long", "every-second",
     "step-too-short", "fixed-size", "count-restarts"});
using Mistake = judge::MistakeIn<mistakes>;

/// The conditions that need words.
inline constexpr auto conditions = std::to_array<std::string_view>(
    {"first-survives", "last-survives", "whole-laps", "power-of-two", "even-n"});
using Condition = judge::MistakeIn<conditions>;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);
void inspect(const Token& text, u64 answer, judge::Traits& traits);
std::string vary(const Token& text, std::size_t value, u64 number);
std::optional<judge::Game> countOut(const Token& text);

} // namespace circlework::josephus
