#include "judge/run.hpp"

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

std::string answerTo(const JudgedProblem& problem, std::string_view input) {
  Work work;
  return problem.base.solve(asInput(input), work);
}

Verdict judgeRun(const JudgedProblem& problem, const Run& run) {
  // First, because stopping a flood makes the program end badly.
  if (run.output.size() > maxOutputBytes) return Verdict::flood;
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
