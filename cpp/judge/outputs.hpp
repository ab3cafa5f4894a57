#pragma once

#include "judge/cases.hpp"
#include "judge/cause.hpp"

// Causes that show in what a program prints.
namespace circlework::judge {

/// The numbers in a text, with a space after each. A sign and a fraction belong to their number.
std::string numbersIn(std::string_view output);

/// Whether the program ended normally with the right answer as the last number that it printed.
bool endsWithAnswer(const Problem& problem, const Run& run);

/// `extra-text`: the answer is in the same place in every output.
Finding findExtraText(Cases cases);

/// `several-numbers`: most wrong outputs hold more than the one number that is due.
Finding findSeveralNumbers(Cases cases);

/// One relation that every wrong answer has to its input or to the right one.
Finding findPattern(const Problem& problem, Cases cases);

} // namespace circlework::judge
