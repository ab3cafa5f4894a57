#include "judge/outputs.hpp"

#include <algorithm>

#include "judge/mistakes.hpp"
#include "text/scan.hpp"

namespace circlework::judge {
namespace {

/// How many numbers may stand between the answer and the nearer end of an output.
constexpr int maxDepth = 3;

/// From 0, or from the end if `place` is negative. Empty if there is no such number.
std::string numberAt(std::string_view output, int place) {
  const std::string numbers = numbersIn(output);
  if (place < 0) place += static_cast<int>(std::ranges::count(numbers, ' '));
  std::string_view rest = numbers;
  std::string_view number;
  for (; place >= 0; --place) number = takeToken(rest);
  return std::string(number);
}

/// What stands before the answer, if the output ends with it.
std::optional<std::string_view> promptIn(const Case& one) {
  const std::string answer = std::to_string(one.answer);
  std::string_view output = one.run->output;
  output = output.substr(0, output.find_last_not_of(" \r\n") + 1);
  if (!output.ends_with(answer)) return std::nullopt;
  return output.substr(0, output.size() - answer.size());
}

/// The program's answer, if it printed one whole number that is not huge and nothing else.
std::optional<i64> replyOf(const Case& one) {
  std::string_view rest = one.run->output;
  std::string_view digits = takeToken(rest);
  const bool isNegative = digits.starts_with('-');
  digits.remove_prefix(isNegative ? 1 : 0);
  if (digits.empty() || digits.size() > 18 || !takeToken(rest).empty()) return std::nullopt;
  i64 number = 0;
  for (const char c : digits) {
    if (!isDigit(c)) return std::nullopt;
    number = (number * 10) + (c - '0');
  }
  return isNegative ? -number : number;
}

/// The answer once `step` is added to one value, if that input has one.
std::optional<std::string> shiftedAnswer(const Problem& problem, const Case& one, std::size_t value,
                                         int step) {
  const std::size_t shifted = value + (problem.cutOut == nullptr ? 0 : 1);
  std::string_view rest = one.run->input;
  std::string input;
  for (std::size_t i = 0; rest.size() > 1; ++i) {
    const std::string_view token = takeToken(rest);
    if (i == shifted) input += std::to_string(static_cast<i64>(one.values[value].number) + step);
    else input += token;
    input += '\n';
  }
  try {
    return answerTo(problem, input);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Finding findShift(const Problem& problem, Cases cases, std::size_t value, int step) {
  std::size_t count = 0;
  std::size_t wrong = 0;
  for (const Case& one : cases) {
    if (!one.isSmall || !isAnswer(one.run->verdict)) continue;
    const auto answer = shiftedAnswer(problem, one, value, step);
    if (!answer) continue;
    if (!sameTokens(*answer, one.run->output)) return std::nullopt;
    ++count;
    wrong += one.run->verdict == Verdict::wrong ? 1 : 0;
  }
  if (wrong < 2 * minAnswers) return std::nullopt;
  return Cause(Id("shifted-value"))
      .with("name", cases[0].values[value].name)
      .with("step", step < 0 ? "− 1" : "+ 1")
      .with("count", count);
}

bool isAnswerAmongText(Cases cases, bool isSmallOnly) {
  std::vector<const Case*> answered;
  std::size_t wrong = 0;
  for (const Case& one : cases) {
    if (!isAnswer(one.run->verdict) || (isSmallOnly && !one.isSmall)) continue;
    answered.push_back(&one);
    wrong += one.run->verdict == Verdict::wrong ? 1 : 0;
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
  bool isInNumber = false;
  for (std::size_t i = 0; i < output.size(); ++i) {
    const char c = output[i];
    const bool isBeforeDigit = i + 1 < output.size() && isDigit(output[i + 1]);
    const bool belongs = isDigit(c) || (isBeforeDigit && c == (isInNumber ? '.' : '-'));
    if (belongs) numbers += c;
    else if (isInNumber) numbers += ' ';
    isInNumber = belongs;
  }
  return isInNumber ? numbers + ' ' : numbers;
}

bool endsWithAnswer(const Problem& problem, const Run& run) {
  return isAnswer(run.verdict) &&
         sameTokens(numberAt(run.output, -1), answerTo(problem, run.input));
}

Finding findExtraText(Cases cases) {
  // The large inputs may bring out a second fault.
  if (!isAnswerAmongText(cases, false) && !isAnswerAmongText(cases, true)) return std::nullopt;
  return Cause(Id("extra-text"));
}

Finding findSeveralNumbers(Cases cases) {
  u64 several = 0;
  u64 wrong = 0;
  for (const Case& one : cases) {
    if (one.run->verdict != Verdict::wrong) continue;
    ++wrong;
    // A float such as 1e+18 is one number, however it is split.
    const bool isSeveral = std::ranges::count(numbersIn(one.run->output), ' ') > 1;
    several += isSeveral && one.run->output.find("e+") == std::string::npos ? 1 : 0;
  }
  if (several < minAnswers || 2 * several < wrong) return std::nullopt;
  return Cause(Id("several-numbers")).with("several", several).with("count", wrong);
}

Finding findPattern(const Problem& problem, Cases cases) {
  std::vector<std::pair<const Case*, i64>> wrong;
  for (const Case& one : cases) {
    if (one.run->verdict != Verdict::wrong) continue;
    const auto reply = replyOf(one);
    if (reply) wrong.emplace_back(&one, *reply);
    else if (one.isSmall) return std::nullopt;
  }
  if (wrong.size() < minAnswers) return std::nullopt;
  const auto holds = [&](const auto& relation) {
    return std::ranges::all_of(wrong,
                               [&](auto pair) { return relation(*pair.first, pair.second); });
  };
  const u64 count = wrong.size();
  const Case& sample = *wrong[0].first;
  const i64 first = wrong[0].second;

  if (holds([&](const Case&, i64 reply) { return reply == first; })) {
    return Cause(Id("same-output")).with("output", std::to_string(first)).with("count", count);
  }
  for (std::size_t i = 0; i < sample.values.size(); ++i) {
    if (holds([&](const Case& one, i64 reply) {
          return std::cmp_equal(reply, one.values[i].number);
        })) {
      return Cause(Id("same-output")).with("output", sample.values[i].name).with("count", count);
    }
    for (const int step : {-1, 1}) {
      if (Finding shift = findShift(problem, cases, i, step)) return shift;
    }
  }
  const i64 error = first - static_cast<i64>(sample.answer);
  if (holds([&](const Case& one, i64 reply) {
        return reply - static_cast<i64>(one.answer) == error;
      })) {
    return Cause(Id("constant-error")).with("error", std::to_string(error)).with("count", count);
  }
  if (holds([](const Case&, i64 reply) { return reply < 0; })) {
    return Cause(Id("negative-output")).with("count", count);
  }
  return std::nullopt;
}

} // namespace circlework::judge
