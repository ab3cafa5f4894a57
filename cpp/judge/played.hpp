#pragma once

#include "judge/run.hpp"

// An input as it is really played, to set beside what a program does with it.
namespace circlework::judge {

/// The way to the answer, if the input is one small test and the answer is not that way itself.
Lists wayTo(const JudgedProblem& problem, std::string_view input);

struct PlayedTest {
  /// The link keys that draw it.
  NamedTexts link;
  /// Only for counting out, on a ring whose items are all drawn.
  std::optional<Game> game;
};

/// Empty for an input of very many tests. Throws if it is not valid.
std::vector<PlayedTest> playTests(const JudgedProblem& problem, const Token& input);

} // namespace circlework::judge
