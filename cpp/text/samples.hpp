#pragma once

#include "text/problem.hpp"

// A statement may have several samples, each under a heading or in a row of a table.
namespace circlework {

/// The answers to all the samples, in order.
std::string solveSamples(const Problem& problem, const Token& text, Work& work);

/// The tests of all the samples. There is a stated output only if each sample has one.
Forms readSamples(const Problem& problem, const Token& text, Range wanted);

} // namespace circlework
