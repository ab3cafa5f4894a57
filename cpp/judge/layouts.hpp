#pragma once

#include "judge/cause.hpp"
#include "judge/run.hpp"

// Experiments in which a program gets the same few inputs, written in other ways.
namespace circlework::judge {

/// Those inputs all on one line and a value to a line, for a script that cannot choose.
Trials plainLayouts(const JudgedProblem& problem);

/// What is still to be run of the first way that has not failed. Ask again after one fails.
Trials rearrange(const JudgedProblem& problem, Runs runs);

/// The way in which the program answers them all, though it fails many as they are written.
/// `format` is the suite's.
Causes findMisreading(const JudgedProblem& problem, std::string_view format, Runs runs);

} // namespace circlework::judge
