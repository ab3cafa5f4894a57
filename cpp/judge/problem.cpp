#include "judge/problem.hpp"

namespace circlework::judge {

Solver solverOf(const Problem& problem) {
  return {.id = std::string(problem.id),
          .solve = problem.solve,
          .readForms = problem.readForms,
          .scoring = problem.scoring()};
}

JudgedProblem findJudged(const Token& id) {
  Token terms = id;
  const std::string_view name = findProblem(terms.take(id.text.find(';'))).id;
  auto* const judged = Registration<Judging>::find(name);
  auto* const posed = Registration<Posing>::find(name);
  if (terms.text.empty() && judged != nullptr) return judged();
  if (!terms.text.empty() && posed != nullptr) return posed(terms);
  throw Error(Code::syntax, terms.text.empty() ? "not-judged" : "not-posed", id.field,
              {{"text", std::string(name)}});
}

std::string writeLine(std::initializer_list<u64> numbers, char separator) {
  std::string line;
  for (const u64 number : numbers) line.append(std::to_string(number)).push_back(separator);
  line.back() = '\n';
  return line;
}

} // namespace circlework::judge
