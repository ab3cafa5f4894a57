#pragma once

#include "judge/cases.hpp"

// A bound that the program itself has, such as the length of an array.
namespace circlework::judge {

/// The next input on the way to the exact bound, if all runs fail from some value on and no others
/// do. Ask again after each.
Trials tighten(const JudgedProblem& problem, Runs runs);

/// As 5000, 10^9 or 2^31.
std::string writeBound(u64 bound);

} // namespace circlework::judge
