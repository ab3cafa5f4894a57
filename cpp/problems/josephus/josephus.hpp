#pragma once

#include <array>

#include "judge/exercises.hpp"
#include "math/leaving_order.hpp"

namespace circlework::josephus {

/// The tests' limits: the O(n) recurrence meets them in any language, and an array does not.
inline constexpr u64 maxN = 1'000'000;
inline constexpr u64 maxK = 1'000'000'000;
inline constexpr u64 maxOrderPeople = 50'000'000;

CountingOut readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

/// This and the next three check their values and their estimate of the work before they start.
u64 survivor(CountingOut game, Work& work);

/// Who leaves m-th, from 1.
u64 nth(CountingOut game, u64 m, Work& work);

/// On which turn, from 1, this person leaves. The survivor leaves on turn n.
u64 turnOf(CountingOut game, u64 person, Work& work);

void order(CountingOut game, const LeaverSink& sink, Work& work);

std::string solve(const Token& text, Work& work);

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
judge::Lists retrace(const Token& text);
judge::Exercise makeExercise(judge::Random& random, u32 level);

} // namespace circlework::josephus
