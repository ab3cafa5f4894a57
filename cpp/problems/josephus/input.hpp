#pragma once

#include "math/counting_out.hpp"
#include "problems/problem.hpp"

namespace circlework::josephus {

inline constexpr u64 maxOrderPeople = 50'000'000;

void requireGame(CountingOut game);

CountingOut readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

} // namespace circlework::josephus
