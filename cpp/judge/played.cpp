#include "judge/played.hpp"

namespace circlework::judge {
namespace {

/// A recording would be cut off before the end of more.
constexpr u64 maxPlayedTests = 100;

} // namespace

Lists wayTo(const JudgedProblem& problem, std::string_view input) {
  if (testsIn(problem, input) != 1 || problem.answer == Answer::list) return {};
  if (!problem.countOut) return problem.retrace(asInput(input));
  const std::optional<Game> game = problem.countOut(asInput(input));
  return game && game->order.size() <= maxListed ? Lists{game->order} : Lists{};
}

std::vector<PlayedTest> playTests(const JudgedProblem& problem, const Token& input) {
  Forms forms = problem.base.readForms(input, {.first = 0, .last = maxPlayedTests - 1});
  if (forms.count > maxPlayedTests) return {};
  std::vector<PlayedTest> tests;
  for (NamedTexts& link : forms.tests) {
    const Range alone{.first = tests.size(), .last = tests.size()};
    const std::string text =
        forms.count == 1 ? std::string(input.text) : problem.cutOut(input, alone);
    auto game = problem.countOut ? problem.countOut(asInput(text)) : std::nullopt;
    if (game && game->n > maxDrawnItems) game.reset();
    tests.push_back({std::move(link), std::move(game)});
  }
  return tests;
}

} // namespace circlework::judge
