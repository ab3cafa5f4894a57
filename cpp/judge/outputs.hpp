#pragma once

#include "judge/cases.hpp"
#include "judge/cause.hpp"

// Causes that show in what a program prints.
namespace circlework::judge {

/// The numbers in a text, with a space after each. A real number that is whole is written so.
std::string numbersIn(std::string_view output);

/// Whether the last numbers in an output are those of `answer`.
bool endsWith(std::string_view output, std::string_view answer);

/// Whether the program ended normally with the right answer as the last numbers that it printed.
bool endsWithAnswer(const JudgedProblem& problem, const Run& run);

bool hasTextBesideAnswer(const JudgedProblem& problem, const Run& run);

/// `decimal-point` if the last number that a wrong run printed is a real one, or `no-number`.
MaybeCause findWrongType(const Run& shown);

/// `extra-text`: the answer is in the same place in every output.
MaybeCause findExtraText(const JudgedProblem& problem, Cases cases);

/// `several-numbers`: most wrong outputs hold more than the one number that is due.
MaybeCause findSeveralNumbers(Cases cases);

} // namespace circlework::judge
