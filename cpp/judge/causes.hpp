#pragma once

#include "judge/cause.hpp"
#include "judge/run.hpp"

namespace circlework::judge {

/// What the runs show to be wrong, the most telling first. At least one of them must have failed.
Causes findCauses(const JudgedProblem& problem, const Suite& suite, Runs runs);

} // namespace circlework::judge
