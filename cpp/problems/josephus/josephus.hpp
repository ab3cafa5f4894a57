#pragma once

#include "math/counting_out.hpp"
#include "text/problem.hpp"

namespace circlework::josephus {

/// The tests' limits: the O(n) recurrence meets them in any language, and an array does not.
inline constexpr u64 maxN = 1'000'000;
inline constexpr u64 maxK = 1'000'000'000;

CountingOut readInput(const Token& text);
Forms readForms(const Token& text, Range wanted);

/// This and the next two check their values and their estimate of the work before they start.
u64 survivor(CountingOut game, Work& work);

/// Who leaves m-th, from 1.
u64 nth(CountingOut game, u64 m, Work& work);

/// On which turn, from 1, this person leaves. The survivor leaves on turn n.
u64 turnOf(CountingOut game, u64 person, Work& work);

std::string solve(const Token& text, Work& work);

extern const Problem problem;

} // namespace circlework::josephus
