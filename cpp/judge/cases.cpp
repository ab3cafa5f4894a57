#include "judge/cases.hpp"

#include <algorithm>

#include "text/number.hpp"

namespace circlework::judge {

Case caseOf(const JudgedProblem& problem, std::string_view input) {
  using Shared = MistakeIn<sharedConditions>;
  Case one;
  if (problem.answer != Answer::list) {
    const std::string answer = answerTo(problem, input);
    if (!answer.starts_with('-')) one.answer = readNumberField(asInput(answer));
  }
  problem.inspect(asInput(input), static_cast<u64>(std::max<i128>(one.answer, 0)), one);
  u64 largest = 0;
  for (const Traits::Value& value : one.values) largest = std::max(largest, value.number);
  one.isSmall = largest <= maxSmallValue;
  one.add(Shared("answer-zero"), one.answer == 0);
  one.add(Shared("over-31-bits"), largest >> 31 != 0);
  one.add(Shared("over-15-bits"), largest >> 15 != 0);
  one.add(Shared("over-32-bits"), largest >> 32 != 0);
  one.add(Shared("over-53-bits"), largest >> 53 != 0);
  return one;
}

std::size_t countValues(Cases cases) {
  if (cases.empty()) return 0;
  const bool hasOther = std::ranges::count(cases, -1, &Case::answer) > 0;
  return cases[0].values.size() + (hasOther ? 0 : 1);
}

std::string lowered(const JudgedProblem& problem, std::string_view input, std::size_t value) {
  return problem.vary(asInput(input), value, loweredValue);
}

std::optional<std::string> answerIfAny(const JudgedProblem& problem, std::string_view input) {
  try {
    return answerTo(problem, input);
  } catch (const Error&) {
    return std::nullopt;
  }
}

bool isSmall(const JudgedProblem& problem, std::string_view input) {
  return testsIn(problem, input) == 1 && caseOf(problem, input).isSmall;
}

std::vector<Case> casesOf(const JudgedProblem& problem, Runs runs) {
  std::vector<Case> cases;
  for (const Run& run : runs) {
    if (run.verdict > Verdict::stalled || !run.rearranged.empty()) continue;
    if (testsIn(problem, run.input) > 1) continue;
    cases.push_back(caseOf(problem, run.input));
    cases.back().run = &run;
  }
  return cases;
}

} // namespace circlework::judge
