#include "judge/layouts.hpp"

#include <algorithm>
#include <map>

#include "judge/outputs.hpp"
#include "judge/search.hpp"
#include "text/scan.hpp"

namespace circlework::judge {
namespace {

/// A program that misreads its input fails most inputs. If it fails at least the second number of
/// the probes, they are all tried again in other layouts.
constexpr std::size_t probeCount = 10;
constexpr std::size_t minFailedProbes = 4;
constexpr std::string_view layoutCause = Id("input-layout").id;
/// As a pattern names them.
constexpr std::string_view everyToken = "01234";

struct Way {
  std::string_view cause;
  std::string pattern;
};

/// Spread over the small inputs where a value that is misread is likely to change the answer. None
/// if there are too few of those.
Inputs probesOf(const JudgedProblem& problem) {
  Inputs telling = smallInputs(problem);
  std::erase_if(telling, [&](const std::string& input) {
    if (testsIn(problem, input) > 1) return true;
    const Case one = caseOf(problem, input);
    const auto isRepeated = [&](const Traits::Value& value) {
      return std::ranges::count(one.values, value.number, &Traits::Value::number) > 1;
    };
    return !one.isSmall || one.answer == 0 || std::ranges::any_of(one.values, isRepeated);
  });
  Inputs probes;
  for (std::size_t i = 1; i <= probeCount && telling.size() >= probeCount; ++i) {
    probes.push_back(telling[(i * telling.size() / probeCount) - 1]);
  }
  return probes;
}

/// How an input is really written.
std::string patternOf(std::string_view input) {
  std::string pattern;
  for (const char c : input) {
    if (c == ' ' || c == '\n') pattern.append({static_cast<char>('0' + (pattern.size() / 2)), c});
  }
  return pattern;
}

std::string written(std::string_view pattern, std::string_view input) {
  std::vector<std::string_view> tokens;
  while (tokens.size() < everyToken.size()) tokens.push_back(takeToken(input));
  std::string text;
  for (const char c : pattern) {
    if (c == '~') {
      text += tokens[3].substr(1);
      continue;
    }
    if (c != '*') {
      text += isDigit(c) ? tokens[static_cast<std::size_t>(c - '0')] : std::string_view(&c, 1);
      continue;
    }
    for (const char digit : tokens[3]) {
      text.append(isDigit(digit) && !text.ends_with('\n') ? " " : "").push_back(digit);
    }
  }
  return text;
}

/// The two plainest layouts come first, or one if the other is the real one.
std::vector<Way> waysOf(const JudgedProblem& problem, const std::string& real) {
  std::vector<Way> ways;
  const std::size_t gaps = (real.size() / 2) - 1;
  const std::size_t layouts = std::size_t{1} << gaps;
  for (std::size_t i = 0; i < layouts; ++i) {
    const std::size_t lineEnds = (i + layouts - 1) % layouts;
    std::string pattern = real;
    for (std::size_t gap = 0; gap < gaps; ++gap) {
      pattern[(2 * gap) + 1] = (lineEnds >> gap) % 2 == 1 ? '\n' : ' ';
    }
    if (pattern != real) ways.push_back({layoutCause, pattern});
  }
  for (const auto& [cause, pattern] : problem.misreadings)
    ways.push_back({cause, std::string(pattern)});
  std::string order = std::string(everyToken.substr(0, gaps + 1));
  while (problem.misreadings.empty() && std::ranges::next_permutation(order).found) {
    std::string pattern = real;
    for (std::size_t i = 0; i < order.size(); ++i) pattern[2 * i] = order[i];
    ways.push_back({Id("input-order").id, pattern});
  }
  return ways;
}

/// How the probes have fared when written in one way.
struct Tally {
  Trials untried;
  std::size_t count = 0;
  std::size_t failed = 0;
  std::size_t withExtraText = 0;
};

/// An empty pattern leaves them as they are.
Tally tallyOf(const JudgedProblem& problem, const Inputs& probes, std::string_view pattern,
              Runs runs) {
  Tally tally;
  for (const std::string& input : probes) {
    // The space that a tilde leaves in place of a character can only stand for a 0.
    if (pattern.find('~') != std::string_view::npos && !written("3", input).starts_with('0'))
      continue;
    const std::string text = written(pattern, input);
    const Run* run = findRun(runs, input, text);
    ++tally.count;
    if (run == nullptr) tally.untried.push_back({input, text});
    else if (!endsWithAnswer(problem, *run)) ++tally.failed;
    else if (hasTextBesideAnswer(problem, *run)) ++tally.withExtraText;
  }
  return tally;
}

/// A program that takes the values in another order answers the input that it thinks it has. One
/// that merely happens to be right in that order, as where the answer is symmetric, does not.
bool answersInOrder(const JudgedProblem& problem, std::string order, Runs runs) {
  std::erase_if(order, [](char c) { return !isDigit(c); });
  std::string asTaken;
  for (std::size_t i = 0; i < order.size(); ++i) {
    asTaken.append(std::to_string(order.find(static_cast<char>('0' + i)))).push_back('\n');
  }
  std::size_t explained = 0;
  std::size_t unexplained = 0;
  for (const Case& one : casesOf(problem, runs)) {
    if (!one.isSmall || one.run->verdict != Verdict::wrong) continue;
    const auto answer = answerIfAny(problem, written(asTaken, one.run->input));
    if (answer) ++(endsWith(one.run->output, *answer) ? explained : unexplained);
  }
  // What it thinks it has may lie outside the limits that it relies on, such as n ≥ 3.
  return explained > unexplained;
}

/// A program that takes the rest of the line for the string never sees the real one.
bool ignoresLastToken(const JudgedProblem& problem, Runs runs) {
  std::map<std::string, std::string_view> outputs;
  return std::ranges::all_of(casesOf(problem, runs), [&](const Case& one) {
    const auto earlier = outputs.emplace(written("1 2", one.run->input), one.run->output).first;
    return earlier->second == one.run->output;
  });
}

/// Passing the probes can be chance, so a way also has to account for what the real inputs get.
bool isPossible(const JudgedProblem& problem, const Way& way, Runs runs) {
  if (way.cause == Id("rest-of-line").id) return ignoresLastToken(problem, runs);
  const bool isAnyOrder = way.cause == Id("input-order").id && problem.misreadings.empty();
  return !isAnyOrder || answersInOrder(problem, way.pattern, runs);
}

} // namespace

Trials plainLayouts(const JudgedProblem& problem) {
  const Inputs probes = probesOf(problem);
  Trials trials;
  if (probes.empty()) return trials;
  for (const auto& [cause, pattern] : waysOf(problem, patternOf(probes[0]))) {
    const bool isPlain =
        pattern.find(' ') == std::string::npos || pattern.find('\n') + 1 == pattern.size();
    if (cause != layoutCause || !isPlain) continue;
    for (Trial& trial : tallyOf(problem, probes, pattern, {}).untried)
      trials.push_back(std::move(trial));
  }
  return trials;
}

Trials rearrange(const JudgedProblem& problem, Runs runs) {
  const Inputs probes = probesOf(problem);
  const Tally real = tallyOf(problem, probes, "", runs);
  if (real.failed + real.untried.size() < minFailedProbes) return {};
  if (!real.untried.empty()) return real.untried;
  for (const Way& way : waysOf(problem, patternOf(probes[0]))) {
    Tally tally = tallyOf(problem, probes, way.pattern, runs);
    if (tally.failed == 0 && isPossible(problem, way, runs)) return std::move(tally.untried);
  }
  return {};
}

Causes findMisreading(const JudgedProblem& problem, std::string_view format, Runs runs) {
  const Inputs probes = probesOf(problem);
  if (tallyOf(problem, probes, "", runs).failed < minFailedProbes) return {};
  const std::string real = patternOf(probes[0]);
  for (const Way& way : waysOf(problem, real)) {
    const auto& [cause, pattern] = way;
    const Tally tally = tallyOf(problem, probes, pattern, runs);
    if (tally.failed > 0 || !tally.untried.empty() || !isPossible(problem, way, runs)) continue;
    Causes causes{Cause(cause)
                      .with("expected", written(pattern, format))
                      .with("real", written(real, format))
                      .with("count", tally.count)};
    if (tally.withExtraText > 0) {
      causes.emplace_back(Id("extra-text"));
    }
    return causes;
  }
  return {};
}

} // namespace circlework::judge
