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

/// Whether so many numbers stand before the answer. If `place` is negative, -1 - place follow it.
bool hasAnswerAt(std::string_view output, std::string_view answer, int place) {
  const std::string all = numbersIn(output);
  const std::string wanted = numbersIn(answer);
  if (place < 0) {
    place += static_cast<int>(1 + std::ranges::count(all, ' ') - std::ranges::count(wanted, ' '));
  }
  std::string_view rest = all;
  for (int i = 0; i < place; ++i) rest.remove_prefix(rest.find(' ') + 1);
  return place >= 0 && rest.starts_with(wanted);
}

/// Whether the output is as many numbers as the answer, and nothing else.
bool hasFormOf(std::string_view answer, std::string_view output) {
  while (!takeToken(answer).empty()) {
    const std::string_view token = takeToken(output);
    if (std::string_view rest = token; takeNumber(rest) != token) return false;
  }
  return takeToken(output).empty();
}

/// What stands before the answer, if the output ends with it.
std::optional<std::string_view> promptIn(std::string_view output, std::string_view answer) {
  const auto trimmed = [](std::string_view text) {
    return text.substr(0, text.find_last_not_of(" \r\n") + 1);
  };
  if (!trimmed(output).ends_with(trimmed(answer))) return std::nullopt;
  return output.substr(0, trimmed(output).size() - trimmed(answer).size());
}

bool isAnswerAmongText(const JudgedProblem& problem, Cases cases, bool isSmallOnly) {
  struct Answered {
    const Run* run;
    std::string answer;
  };
  std::vector<Answered> answered;
  std::size_t wrong = 0;
  for (const Case& one : cases) {
    if (!isAnswer(one.run->verdict) || (isSmallOnly && !one.isSmall)) continue;
    const auto& [run, answer] = answered.emplace_back(one.run, answerTo(problem, one.run->input));
    wrong += run->verdict == Verdict::wrong && !hasFormOf(answer, run->output) ? 1 : 0;
  }
  if (wrong == 0 || answered.size() < minAnswers) return false;

  // A prompt that ends in a digit runs into the answer.
  const auto promptOf = [](const Answered& one) { return promptIn(one.run->output, one.answer); };
  const auto prompt = promptOf(answered[0]);
  bool isThere = prompt && std::ranges::all_of(answered, [&](const Answered& one) {
                   return promptOf(one) == prompt;
                 });
  for (int place = -maxDepth; place < maxDepth && !isThere; ++place) {
    isThere = std::ranges::all_of(answered, [&](const Answered& one) {
      return one.run->verdict == Verdict::passed || hasAnswerAt(one.run->output, one.answer, place);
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

bool endsWith(std::string_view output, std::string_view answer) {
  return hasAnswerAt(output, answer, -1);
}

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
  return isAnswer(run.verdict) && endsWith(run.output, answerTo(problem, run.input));
}

bool hasTextBesideAnswer(const JudgedProblem& problem, const Run& run) {
  return run.verdict == Verdict::wrong && !hasFormOf(answerTo(problem, run.input), run.output) &&
         endsWithAnswer(problem, run);
}

MaybeCause findExtraText(const JudgedProblem& problem, Cases cases) {
  // The large inputs may bring out a second fault.
  if (!isAnswerAmongText(problem, cases, false) && !isAnswerAmongText(problem, cases, true))
    return std::nullopt;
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
