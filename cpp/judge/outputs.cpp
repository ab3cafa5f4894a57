#include "judge/outputs.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/mistakes.hpp"

namespace circlework::judge {
namespace {

/// How many numbers may stand between the answer and the nearer end of an output.
constexpr int maxDepth = 3;
constexpr std::string_view digits = "0123456789";

/// Removes the next number from `rest`, with any sign, fraction and exponent. Empty at the end.
std::string_view takeNumber(std::string_view& rest) {
  const auto endOfDigits = [&](std::size_t from) {
    return std::min(rest.find_first_not_of(digits, from), rest.size());
  };
  const std::size_t first = std::min(rest.find_first_of(digits), rest.size());
  std::size_t end = endOfDigits(first);
  for (const std::string_view mark : {".", "e+", "e-", "E+", "E-", "E"}) {
    const std::size_t after = end + mark.size();
    if (rest.substr(end).starts_with(mark) && endOfDigits(after) > after) end = endOfDigits(after);
  }
  const bool hasSign = first > 0 && first < end && rest[first - 1] == '-';
  const std::string_view number = rest.substr(0, end).substr(hasSign ? first - 1 : first);
  rest.remove_prefix(end);
  return number;
}

/// 2.0 as 2, and 2e+09 as 2000000000. Any other number stays as it is.
std::string asInteger(std::string_view number) {
  const std::size_t mark = std::min(number.find_first_of("eE"), number.size());
  const std::string exponent(number.substr(mark));
  if (exponent.size() > 6 || exponent.find('-') != std::string::npos) return std::string(number);
  std::string whole(number.substr(0, mark));
  const std::size_t point = std::min(whole.find('.'), whole.size());
  const std::size_t length =
      point + (exponent.empty() ? 0 : std::strtoul(&exponent[1], nullptr, 10));
  whole.erase(point, 1);
  if (whole.find_first_not_of('0', length) != std::string::npos) return std::string(number);
  whole.resize(length, '0');
  return whole;
}

/// From 0, or from the end if `place` is negative. Empty if there is no such number.
std::string numberAt(std::string_view output, int place) {
  const std::string numbers = numbersIn(output);
  if (place < 0) place += static_cast<int>(std::ranges::count(numbers, ' '));
  std::string_view rest = numbers;
  std::string_view number;
  for (; place >= 0; --place) number = takeToken(rest);
  return std::string(number);
}

bool isOneNumber(std::string_view output) {
  std::string_view rest = output;
  return sameTokens(takeNumber(rest), output);
}

/// What stands before the answer, if the output ends with it.
std::optional<std::string_view> promptIn(const Case& one) {
  const std::string answer = std::to_string(one.answer);
  std::string_view output = one.run->output;
  output = output.substr(0, output.find_last_not_of(" \r\n") + 1);
  if (!output.ends_with(answer)) return std::nullopt;
  return output.substr(0, output.size() - answer.size());
}

bool isAnswerAmongText(Cases cases, bool isSmallOnly) {
  std::vector<const Case*> answered;
  std::size_t wrong = 0;
  for (const Case& one : cases) {
    if (!isAnswer(one.run->verdict) || (isSmallOnly && !one.isSmall)) continue;
    answered.push_back(&one);
    wrong += one.run->verdict == Verdict::wrong && !isOneNumber(one.run->output) ? 1 : 0;
  }
  if (wrong == 0 || answered.size() < minAnswers) return false;

  // A prompt that ends in a digit runs into the answer.
  const auto prompt = promptIn(*answered[0]);
  bool isThere = prompt && std::ranges::all_of(
                               answered, [&](const Case* one) { return promptIn(*one) == prompt; });
  for (int place = -maxDepth; place < maxDepth && !isThere; ++place) {
    isThere = std::ranges::all_of(answered, [&](const Case* one) {
      return one->run->verdict == Verdict::passed ||
             numberAt(one->run->output, place) == std::to_string(one->answer);
    });
  }
  return isThere;
}

} // namespace

std::string numbersIn(std::string_view output) {
  std::string numbers;
  for (auto number = takeNumber(output); !number.empty(); number = takeNumber(output)) {
    numbers.append(asInteger(number)).push_back(' ');
  }
  return numbers;
}

std::string lastNumberIn(std::string_view output) { return numberAt(output, -1); }

MaybeCause findWrongType(const Run& shown) {
  if (shown.verdict != Verdict::wrong) return std::nullopt;
  std::string_view rest = shown.output;
  std::string_view last;
  for (auto number = takeNumber(rest); !number.empty(); number = takeNumber(rest)) last = number;
  if (last.find_first_of(".eE") != std::string_view::npos) {
    return Cause(Id("decimal-point")).with("output", last);
  }
  if (!last.empty() || sameTokens(shown.output, "")) return std::nullopt;
  return Cause(Id("no-number")).with("output", shown.output);
}

bool endsWithAnswer(const JudgedProblem& problem, const Run& run) {
  return isAnswer(run.verdict) &&
         sameTokens(lastNumberIn(run.output), answerTo(problem, run.input));
}

bool hasTextBesideAnswer(const JudgedProblem& problem, const Run& run) {
  return run.verdict == Verdict::wrong && !isOneNumber(run.output) && endsWithAnswer(problem, run);
}

MaybeCause findExtraText(Cases cases) {
  // The large inputs may bring out a second fault.
  if (!isAnswerAmongText(cases, false) && !isAnswerAmongText(cases, true)) return std::nullopt;
  return Cause(Id("extra-text"));
}

MaybeCause findSeveralNumbers(Cases cases) {
  u64 several = 0;
  u64 wrong = 0;
  for (const Case& one : cases) {
    if (one.run->verdict != Verdict::wrong) continue;
    ++wrong;
    several += std::ranges::count(numbersIn(one.run->output), ' ') > 1 ? 1 : 0;
  }
  if (several < minAnswers || 2 * several < wrong) return std::nullopt;
  return Cause(Id("several-numbers"));
}

} // namespace circlework::judge
