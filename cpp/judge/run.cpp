#include "judge/run.hpp"

#include <map>

#include "text/number.hpp"

namespace circlework::judge {

std::string_view takeToken(std::string_view& rest) {
  const auto isWhite = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  while (!rest.empty() && isWhite(rest.front())) rest.remove_prefix(1);
  std::size_t length = 0;
  while (length < rest.size() && !isWhite(rest[length])) ++length;
  const std::string_view token = rest.substr(0, length);
  rest.remove_prefix(length);
  return token;
}

std::optional<std::size_t> firstDifference(std::string_view a, std::string_view b) {
  for (std::size_t index = 0;; ++index) {
    const std::string_view token = takeToken(a);
    if (token != takeToken(b)) return index;
    if (token.empty()) return std::nullopt;
  }
}

std::optional<Difference> differenceIn(const JudgedProblem& problem, const Run& run) {
  if (problem.answer != Answer::list) return std::nullopt;
  const std::string answer = answerTo(problem, run.input);
  const auto index = firstDifference(run.output, answer);
  if (!index) return std::nullopt;
  const auto itemOf = [&](std::string_view rest) {
    for (std::size_t i = 0; i < *index; ++i) takeToken(rest);
    return std::string(takeToken(rest));
  };
  return Difference{.item = *index + 1, .printed = itemOf(run.output), .right = itemOf(answer)};
}

std::string answerTo(const JudgedProblem& problem, std::string_view input) {
  // The search for a cause asks about the same inputs at each of its steps.
  constexpr std::size_t maxKeptBytes = 200;
  constexpr std::size_t maxKept = 5000;
  static std::map<std::string, std::string> kept;
  static std::string keptFor;
  if (keptFor != problem.base.id || kept.size() == maxKept) kept.clear();
  keptFor = problem.base.id;
  const std::string key(input.substr(0, maxKeptBytes));
  if (const auto known = kept.find(key); known != kept.end()) return known->second;
  Work work;
  std::string answer = problem.base.solve(asInput(input), work);
  if (input.size() + answer.size() < maxKeptBytes) kept.emplace(key, answer);
  return answer;
}

std::size_t outputLimit(const JudgedProblem& problem, std::string_view input) {
  return usualOutputBytes +
         (problem.answer == Answer::list ? 2 * answerTo(problem, input).size() : 0);
}

Verdict judgeRun(const JudgedProblem& problem, const Run& run) {
  // First, because stopping a flood makes the program end badly.
  if (run.output.size() > outputLimit(problem, run.input)) return Verdict::flood;
  if (run.verdict != Verdict::ended) return run.verdict;
  return sameTokens(run.output, answerTo(problem, run.input)) ? Verdict::passed : Verdict::wrong;
}

const Run* findRun(Runs runs, std::string_view input, std::string_view rearranged) {
  for (const Run& run : runs) {
    if (run.input == input && run.rearranged == rearranged) return &run;
  }
  return nullptr;
}

u64 testsIn(const JudgedProblem& problem, std::string_view input) {
  return problem.cutOut == nullptr ? 1 : readNumber(asInput(takeToken(input)));
}

} // namespace circlework::judge
