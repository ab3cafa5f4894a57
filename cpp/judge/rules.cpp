#include "judge/rules.hpp"

#include <utility>

namespace circlework::judge {

void Suite::endGroup(u32 points, const char* limits) {
  groups.push_back({.points = points, .limits = limits, .end = inputs.size()});
}

void Guesses::add(const char* mistake, std::string output) {
  all.push_back({.mistake = mistake, .output = std::move(output), .isCertain = areCertain});
}

void Guesses::add(const char* mistake, u64 output) {
  const bool isNegative = static_cast<i64>(output) < 0;
  add(mistake, std::to_string(isNegative ? 0 - output : output).insert(0, isNegative ? "-" : ""));
}

std::string writeLine(std::initializer_list<u64> numbers, char separator) {
  std::string line;
  for (const u64 number : numbers) line.append(std::to_string(number)).push_back(separator);
  line.back() = '\n';
  return line;
}

} // namespace circlework::judge
