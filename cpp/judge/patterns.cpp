#include "judge/patterns.hpp"

#include <algorithm>
#include <utility>

#include "judge/mistakes.hpp"
#include "text/scan.hpp"

namespace circlework::judge {
namespace {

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
std::optional<std::string> shiftedAnswer(const JudgedProblem& problem, const Case& one,
                                         std::size_t value, int step) {
  const std::size_t shifted = value + (problem.cutOut == nullptr ? 0 : 1);
  std::string_view rest = one.run->input;
  std::string input;
  for (std::size_t i = 0; rest.size() > 1; ++i) {
    const std::string_view token = takeToken(rest);
    if (i == shifted)
      input += std::to_string(static_cast<i64>(one.values[value].withSign()) + step);
    else input += token;
    input += '\n';
  }
  return answerIfAny(problem, input);
}

MaybeCause findShift(const JudgedProblem& problem, Cases cases, std::size_t value, int step) {
  std::size_t wrong = 0;
  for (const Case& one : cases) {
    if (!one.isSmall || !isAnswer(one.run->verdict)) continue;
    const auto answer = shiftedAnswer(problem, one, value, step);
    if (!answer) continue;
    if (!sameTokens(*answer, one.run->output)) return std::nullopt;
    wrong += one.run->verdict == Verdict::wrong ? 1 : 0;
  }
  if (wrong < 2 * minAnswers) return std::nullopt;
  return Cause(Id("shifted-value"))
      .with("name", cases[0].values[value].name)
      .with("step", step < 0 ? "− 1" : "+ 1");
}

MaybeCause findShift(const JudgedProblem& problem, Cases cases, std::size_t value) {
  if (MaybeCause lower = findShift(problem, cases, value, -1)) return lower;
  return findShift(problem, cases, value, 1);
}

MaybeCause findInLists(const JudgedProblem& problem, Cases cases) {
  for (std::size_t i = 0; i < countValues(cases); ++i) {
    if (MaybeCause shift = findShift(problem, cases, i)) return shift;
  }
  return std::nullopt;
}

MaybeCause findInNumbers(const JudgedProblem& problem, Cases cases) {
  std::vector<std::pair<const Case*, i64>> wrong;
  bool isAnyLeftOut = false;
  for (const Case& one : cases) {
    if (one.run->verdict != Verdict::wrong) continue;
    const auto reply = replyOf(one);
    if (reply) wrong.emplace_back(&one, *reply);
    else if (one.isSmall) return std::nullopt;
    else isAnyLeftOut = true;
  }
  if (wrong.size() < minAnswers) return std::nullopt;
  const auto holds = [&](const auto& relation) {
    return std::ranges::all_of(wrong,
                               [&](auto pair) { return relation(*pair.first, pair.second); });
  };
  const auto found = [&](Id id) { return Cause(id).with("small", isAnyLeftOut ? "yes" : ""); };
  const Case& sample = *wrong[0].first;
  const i64 first = wrong[0].second;

  if (holds([&](const Case&, i64 reply) { return reply == first; })) {
    return found(Id("same-output")).with("output", std::to_string(first));
  }
  for (std::size_t i = 0; i < sample.values.size(); ++i) {
    if (holds([&](const Case& one, i64 reply) { return reply == one.values[i].withSign(); })) {
      return found(Id("same-output")).with("output", sample.values[i].name);
    }
    if (MaybeCause shift = findShift(problem, cases, i)) return shift;
  }
  const i128 error = first - sample.answer;
  if (holds([&](const Case& one, i64 reply) { return reply - one.answer == error; })) {
    return found(Id("constant-error")).with("error", std::to_string(static_cast<i64>(error)));
  }
  const bool areNegative =
      problem.answer == Answer::number && holds([](const Case&, i64 reply) { return reply < 0; });
  const bool areLapsOff = holds([](const Case& one, i64 reply) {
    return one.lap > 0 && (reply - one.answer) % one.lap == 0;
  });
  if (!areNegative && !areLapsOff) return std::nullopt;
  return found(areNegative ? Id("negative-output") : Id("whole-laps-off"))
      .with("laps", areLapsOff ? "yes" : "");
}

} // namespace

MaybeCause findPattern(const JudgedProblem& problem, Cases cases) {
  return (problem.answer == Answer::list ? findInLists : findInNumbers)(problem, cases);
}

} // namespace circlework::judge
