#include "judge/mistakes.hpp"

#include <algorithm>

#include "judge/outputs.hpp"

namespace circlework::judge {
namespace {

/// What the answers so far say about one guess.
struct Evidence {
  std::string_view mistake;
  bool explainsWrong = false;
  bool isRuledOut = false;
};

void weigh(std::string_view output, std::string_view answer, const Guesses& guesses,
           std::vector<Evidence>& evidence) {
  const bool isWrong = !sameTokens(output, answer);
  for (std::size_t i = 0; i < guesses.all.size(); ++i) {
    const Guess& guess = guesses.all[i];
    if (i == evidence.size()) evidence.push_back({.mistake = guess.mistake});
    if (sameTokens(output, guess.output)) evidence[i].explainsWrong |= isWrong;
    else evidence[i].isRuledOut |= guess.isCertain;
  }
}

Mistakes fitting(const std::vector<Evidence>& evidence) {
  Mistakes mistakes;
  for (const auto& [mistake, explainsWrong, isRuledOut] : evidence) {
    const std::string id(mistake);
    if (explainsWrong && !isRuledOut && std::ranges::find(mistakes, id) == mistakes.end()) {
      mistakes.push_back(id);
    }
  }
  return mistakes;
}

} // namespace

Mistakes matchReply(const PractisedProblem& problem, const Token& input, std::string_view reply,
                    Work& work) {
  std::vector<Evidence> evidence;
  const std::string answer = problem.base.solve(input, work);
  Guesses guesses;
  problem.guess(input, work, guesses);
  weigh(reply, answer, guesses, evidence);
  return fitting(evidence);
}

Mistakes matchRuns(const JudgedProblem& problem, Runs runs) {
  if (std::ranges::find(runs, Verdict::wrong, &Run::verdict) == runs.end()) return {};
  std::vector<Evidence> evidence;
  std::size_t answers = 0;
  std::size_t crashes = 0;
  for (const Run& run : runs) {
    if (!run.rearranged.empty()) continue;
    if (run.verdict == Verdict::crashed) ++crashes;
    if (!isAnswer(run.verdict)) continue;
    Work work;
    Guesses guesses{.all = {}, .areForProgram = true};
    problem.guess(asInput(run.input), work, guesses);
    if (guesses.all.empty()) continue;
    weigh(numbersIn(run.output), answerTo(problem, run.input), guesses, evidence);
    ++answers;
  }
  // A mistake gives an answer to every input, so it does not describe a program that mostly
  // crashes.
  return answers >= minAnswers && answers > crashes ? fitting(evidence) : Mistakes();
}

} // namespace circlework::judge
