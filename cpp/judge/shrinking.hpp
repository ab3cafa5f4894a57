#pragma once

#include "judge/run.hpp"

// Experiments for a wrong answer or a crash that none of the problem's tiny inputs shows.
namespace circlework::judge {

/// Random inputs with values of two digits, and then of three. Ask again after one fails.
Trials sample(const JudgedProblem& problem, Runs runs);

/// The smallest failing input with smaller values. Ask again after one fails.
Trials shrink(const JudgedProblem& problem, Runs runs);

} // namespace circlework::judge
