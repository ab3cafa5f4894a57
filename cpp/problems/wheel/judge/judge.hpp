#pragma once

#include <array>

#include "judge/exercises.hpp"
#include "problems/wheel/wheel.hpp"

namespace circlework::wheel {

inline constexpr auto mistakes = std::to_array<std::string_view>(
    {"stride-k", "one-too-far", "from-one", "backwards", "reduced-once", "never-reduced", "32-bit",
     "product-overflow", "doubles"});
using Mistake = judge::MistakeIn<mistakes>;

/// The conditions that need words.
inline constexpr auto conditions =
    std::to_array<std::string_view>({"last-bolt", "whole-laps", "even-n"});
using Condition = judge::MistakeIn<conditions>;

void guessMistakes(const Token& text, Work& work, judge::Guesses& guesses);
void inspect(const Token& text, u64 answer, judge::Traits& traits);
std::string vary(const Token& text, std::size_t value, u64 number);
judge::Lists retrace(const Token& text);

} // namespace circlework::wheel
