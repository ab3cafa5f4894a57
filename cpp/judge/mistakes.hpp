#pragma once

#include "judge/exercises.hpp"
#include "judge/run.hpp"

namespace circlework::judge {

/// With fewer answers than this, a fit may be chance.
inline constexpr std::size_t minAnswers = 5;

/// The ids of known mistakes, each once.
using Mistakes = std::vector<std::string>;

/// The mistakes that give this reply to this input. None if the reply is right.
Mistakes matchReply(const PractisedProblem& problem, const Token& input, std::string_view reply,
                    Work& work);

/// The mistakes that fit every answer given, right and wrong. None if there are too few to tell.
Mistakes matchRuns(const JudgedProblem& problem, Runs runs);

} // namespace circlework::judge
