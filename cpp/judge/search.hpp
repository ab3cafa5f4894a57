#pragma once

#include "judge/run.hpp"

// The search for a small failing input. The host runs the solution, so it also keeps the clock.
namespace circlework::judge {

/// The problem's small inputs, each once, from the smallest up.
Inputs smallInputs(const Problem& problem);

/// The failed run to show: the smallest wrong answer, or else the smallest failure of another kind.
const Run* smallestFailure(Runs runs);

/// Untried inputs smaller than that failure, in the order to try them. Ask again after one fails.
/// None unless the failure is a wrong answer or a crash.
Inputs inputsToTry(const Problem& problem, Runs runs);

/// The link keys that play a failed run: its test that went wrong, and its answer if possible.
NamedTexts linkTo(const Problem& problem, const Run& run);

} // namespace circlework::judge
