#include "judge/causes.hpp"

#include <algorithm>

#include "judge/conditions.hpp"
#include "judge/layouts.hpp"
#include "judge/mistakes.hpp"
#include "judge/outputs.hpp"
#include "judge/patterns.hpp"
#include "judge/search.hpp"

namespace circlework::judge {
namespace {

bool mentions(const Run& run, std::string_view text) {
  return run.error.find(text) != std::string::npos;
}

MaybeCause findSilence(Runs runs) {
  std::size_t ended = 0;
  for (const Run& run : runs) {
    if (!run.rearranged.empty()) continue;
    if (!sameTokens(run.output, "")) return std::nullopt;
    // A thread's exception leaves the exit status at 0.
    ended += run.verdict == Verdict::wrong && !mentions(run, "Exception in thread") ? 1 : 0;
  }
  if (2 * ended < runs.size()) return std::nullopt;
  return Cause(Id("no-output"));
}

/// Running out of time together may be mere slowness, so that does not count.
MaybeCause findInterference(const JudgedProblem& problem, Runs runs) {
  const Run* best = nullptr;
  for (const Run& run : runs) {
    const bool isTelling = run.verdict == Verdict::wrong || run.verdict == Verdict::crashed ||
                           (run.verdict == Verdict::time && run.input.size() < maxSmallValue);
    if (!isTelling || testsIn(problem, run.input) == 1) continue;
    if (best != nullptr && best->input.size() <= run.input.size()) continue;
    const auto passes = [&](const std::string& half) {
      const Run* alone = findRun(runs, half);
      return alone != nullptr && alone->verdict == Verdict::passed;
    };
    if (std::ranges::all_of(halvesOf(problem, run.input), passes)) best = &run;
  }
  if (best == nullptr) return std::nullopt;
  return Cause(Id("between-tests")).with("count", testsIn(problem, best->input));
}

/// web/packs/check/judging/crashes.ts tells the kinds of error apart.
MaybeCause findCrash(const JudgedProblem& problem, Runs runs) {
  std::vector<Run> crashes;
  for (const Run& run : runs) {
    if (run.verdict == Verdict::crashed || run.verdict == Verdict::memory ||
        (run.verdict == Verdict::wrong && mentions(run, "Exception in thread"))) {
      crashes.push_back(run);
    }
  }
  const Run* crash = smallestFailure(problem, crashes);
  if (crash == nullptr) return std::nullopt;
  return Cause(Id("crash"))
      .with("error", crash->error)
      .with("input", crash->input)
      .with("always", crashes.size() == runs.size() && runs.size() > minAnswers ? "yes" : "")
      .with("memory", crash->verdict == Verdict::memory ? "yes" : "");
}

Cause describeSlowness(const JudgedProblem& problem, const Run& slow, Runs runs, Cases cases) {
  Cause cause = Cause(Id("too-slow")).with("error", slow.error).with("input", slow.input);
  if (const u64 count = testsIn(problem, slow.input); count > 1) {
    cause.with("tests", count);
    return cause;
  }
  const Case one = caseOf(problem, slow.input);
  if (one.isSmall) cause.with("small", "yes");
  const auto isLarge = [](const Traits::Value& value) { return value.number > maxSmallValue; };
  // A results file has no lowered inputs, but may leave only one value to blame.
  const bool isSole = std::ranges::count_if(one.values, isLarge) == 1 &&
                      std::ranges::any_of(cases, [](const Case& other) {
                        return other.isSmall && isAnswer(other.run->verdict);
                      });
  std::string blamed;
  for (std::size_t i = 0; i < one.values.size(); ++i) {
    const Traits::Value& value = one.values[i];
    if (!isLarge(value)) continue;
    const Run* quicker = findRun(runs, lowered(problem, slow.input, i));
    if (!(quicker == nullptr ? isSole : isAnswer(quicker->verdict))) continue;
    blamed.append(value.name)
        .append(value.isNegative ? "=−" : "=")
        .append(writeLimit(value.number))
        .append(" ");
  }
  cause.with("values", blamed);
  return cause;
}

void add(Causes& causes, MaybeCause cause) {
  if (cause) causes.push_back(std::move(*cause));
}

/// What accounts for the wrong answers in full: the first of these that does.
Causes explainAnswers(const JudgedProblem& problem, const Run& shown, Runs runs, Cases cases) {
  Causes causes;
  for (const std::string& id : matchRuns(problem, runs)) causes.emplace_back(id);
  // A mistake is matched whatever words stand round the numbers, and those may be a second fault.
  if (!causes.empty() && hasTextBesideAnswer(problem, shown)) causes.emplace_back(Id("extra-text"));
  if (causes.empty()) add(causes, findSilence(runs));
  if (causes.empty()) add(causes, findExtraText(problem, cases));
  if (const MaybeCause type = findWrongType(shown)) causes.insert(causes.begin(), *type);
  return causes;
}

} // namespace

Causes findCauses(const JudgedProblem& problem, const Suite& suite, Runs runs) {
  const std::vector<Case> cases = casesOf(problem, runs);
  const Run& shown = *smallestFailure(problem, runs);
  // Whatever else goes wrong with values that were misread is a symptom.
  Causes causes = findMisreading(problem, suite.format, runs);
  if (!causes.empty()) {
    if (shown.verdict == Verdict::crashed) causes.front().with("error", shown.error);
    return causes;
  }
  if (isAnswer(shown.verdict)) causes = explainAnswers(problem, shown, runs, cases);
  const bool isExplained = !causes.empty();
  if (causes.empty() && problem.answer != Answer::list) add(causes, findSeveralNumbers(cases));
  const bool mayBlameFlood = causes.empty();
  if (causes.empty()) add(causes, findPattern(problem, cases));
  // Where a wrong formula happens to be right says nothing more about it.
  const Latitude latitude{.mayBeLoose = !isExplained, .mayBeOfPasses = causes.empty()};

  // Tests that fail alone as well do not show that one disturbs the next.
  const bool hasMany = testsIn(problem, shown.input) > 1;
  const MaybeCause interference = hasMany ? findInterference(problem, runs) : std::nullopt;
  add(causes, interference);
  add(causes, findCrash(problem, runs));
  // What one test leaves behind may also make the next hang, and that is not slowness.
  const Run* slow = smallestSlowRun(problem, runs);
  if (slow != nullptr && (!interference || testsIn(problem, slow->input) == 1)) {
    add(causes, describeSlowness(problem, *slow, runs, cases));
  }
  // With a large value to blame for a limit, a condition would only say the same again.
  const bool mayHaveCondition = shown.verdict <= Verdict::crashed || isSmall(problem, shown.input);
  if (mayHaveCondition) add(causes, findCondition(cases, latitude));
  if (mayBlameFlood && std::ranges::find(runs, Verdict::flood, &Run::verdict) != runs.end()) {
    add(causes, Cause(Id("too-much-output")));
  }
  if (shown.verdict == Verdict::disk) causes.emplace(causes.begin(), Id("too-much-disk"));
  return causes;
}

} // namespace circlework::judge
