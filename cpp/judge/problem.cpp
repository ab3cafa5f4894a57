#include "judge/problem.hpp"

namespace circlework::judge {

const JudgedProblem& findJudged(const Token& id) {
  if (const auto* problem = Registration<JudgedProblem>::find(findProblem(id).id)) return *problem;
  throw Error(Code::syntax, "not-judged", id.field, {{"text", id.excerpt()}});
}

std::string writeLine(std::initializer_list<u64> numbers, char separator) {
  std::string line;
  for (const u64 number : numbers) line.append(std::to_string(number)).push_back(separator);
  line.back() = '\n';
  return line;
}

} // namespace circlework::judge
