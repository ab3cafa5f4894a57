#include "text/problem.hpp"

namespace circlework {

const Problem& findProblem(const Token& id) {
  if (const Problem* problem = Registration<Problem>::find(id.text)) return *problem;
  throw Error(Code::syntax, "unknown-problem", id.field,
              {{"text", id.excerpt()}, {"problems", Registration<Problem>::listed()}});
}

std::string writeLimit(u64 limit) {
  std::string digits = std::to_string(limit);
  const std::size_t head = digits.find_last_not_of('0') + 1;
  if (digits.size() - head < 5) return digits;
  const std::string power = "10^" + std::to_string(digits.size() - head);
  digits.resize(head);
  return digits == "1" ? power : digits + "·" + power;
}

} // namespace circlework
