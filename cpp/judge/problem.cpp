#include "judge/problem.hpp"

#include <utility>

namespace circlework {
namespace {

const Registration* latest = nullptr;

} // namespace

Registration::Registration(const Problem& problem) noexcept
    : problem(&problem), earlier(std::exchange(latest, this)) {}

const Problem& findProblem(const Token& id) {
  std::string known;
  for (const Registration* one = latest; one != nullptr; one = one->earlier) {
    if (one->problem->id == id.text) return *one->problem;
    known.insert(0, known.empty() ? "" : ", ").insert(0, one->problem->id);
  }
  throw Error(Code::syntax, "unknown-problem", id.field,
              {{"text", id.excerpt()}, {"problems", known}});
}

void judge::Suite::endGroup(u32 points, std::string limits) {
  const std::size_t first = groups.empty() ? 1 : groups.back().last + 1;
  groups.push_back(
      {.points = points, .limits = std::move(limits), .first = first, .last = inputs.size()});
}

std::string judge::writeLine(std::initializer_list<u64> numbers, char separator) {
  std::string line;
  for (const u64 number : numbers) line.append(std::to_string(number)).push_back(separator);
  line.back() = '\n';
  return line;
}

std::string judge::writeLimit(u64 limit) {
  std::string digits = std::to_string(limit);
  const std::size_t head = digits.find_last_not_of('0') + 1;
  if (digits.size() - head < 5) return digits;
  const std::string power = "10^" + std::to_string(digits.size() - head);
  digits.resize(head);
  return digits == "1" ? power : digits + "·" + power;
}

} // namespace circlework
