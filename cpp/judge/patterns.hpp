#pragma once

#include "judge/cases.hpp"
#include "judge/cause.hpp"

namespace circlework::judge {

/// One relation that every wrong answer has to its input or to the right one.
MaybeCause findPattern(const JudgedProblem& problem, Cases cases);

} // namespace circlework::judge
