#include "judge/causes.hpp"

#include <algorithm>

#include "judge/conditions.hpp"
#include "judge/layouts.hpp"
#include "judge/mistakes.hpp"
#include "judge/outputs.hpp"
#include "judge/search.hpp"

namespace circlework::judge {
namespace {

bool mentions(const Run& run, std::string_view text) {
  return run.error.find(text) != std::string::npos;
}

Finding findSilence(Runs runs) {
  std::size_t ended = 0;
  bool namesFile = false;
  for (const Run& run : runs) {
    if (!run.rearranged.empty()) continue;
    if (!sameTokens(run.output, "")) return std::nullopt;
    // A thread's exception leaves the exit status at 0.
    ended += run.verdict == Verdict::wrong && !mentions(run, "Exception in thread") ? 1 : 0;
    namesFile = namesFile || mentions(run, "input.txt") || mentions(run, "output.txt");
  }
  if (!namesFile && 2 * ended < runs.size()) return std::nullopt;
  return Cause(Id("no-output")).with("file", namesFile ? "yes" : "");
}

bool hasTextBesideAnswer(const Problem& problem, Runs runs) {
  const Run* shown = smallestFailure(problem, runs);
  return shown->verdict == Verdict::wrong && endsWithAnswer(problem, *shown);
}

/// Running out of time together may be mere slowness, so that does not count.
Finding findInterference(const Problem& problem, Runs runs) {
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

/// web/judge/crashes.ts tells the kinds of error apart.
Finding findCrash(const Problem& problem, Runs runs) {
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
      .with("memory", crash->verdict == Verdict::memory ? "yes" : "");
}

Cause describeSlowness(const Problem& problem, const Run& slow, Runs runs, Cases cases) {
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
  for (const Traits::Value& value : one.values) {
    const Run* lowered = findRun(runs, value.lowered);
    if (!isLarge(value) || !(lowered == nullptr ? isSole : isAnswer(lowered->verdict))) continue;
    blamed.append(value.name).append("=").append(writeLimit(value.number)).append(" ");
  }
  cause.with("values", blamed);
  return cause;
}

} // namespace

Causes findCauses(const Problem& problem, const Suite& suite, Runs runs) {
  const std::vector<Case> cases = casesOf(problem, runs);
  Causes causes;
  const auto add = [&](Finding finding) {
    if (finding) causes.push_back(std::move(*finding));
  };
  // What is wrong with the answers: the first of these that explains them.
  for (const std::string& id : matchRuns(problem, runs)) causes.emplace_back(id);
  // A mistake is matched whatever words stand round the numbers, and those may be a second fault.
  if (!causes.empty() && hasTextBesideAnswer(problem, runs)) causes.emplace_back(Id("extra-text"));
  if (causes.empty()) causes = findMisreading(problem, suite.format, runs);
  if (causes.empty()) add(findSilence(runs));
  if (causes.empty()) add(findExtraText(cases));
  const bool isExplained = !causes.empty();
  if (causes.empty()) add(findSeveralNumbers(cases));
  if (causes.empty()) add(findPattern(problem, cases));
  // Where a wrong formula happens to be right says nothing more about it.
  const Latitude latitude{.mayBeLoose = !isExplained, .mayBeOfPasses = causes.empty()};

  const Finding interference = findInterference(problem, runs);
  add(interference);
  add(findCrash(problem, runs));
  // What one test leaves behind may also make the next hang, and that is not slowness.
  const Run* slow = smallestSlowRun(problem, runs);
  if (slow != nullptr && (!interference || testsIn(problem, slow->input) == 1)) {
    add(describeSlowness(problem, *slow, runs, cases));
  }
  const Run* failure = smallestFailure(problem, runs);
  // With a large value to blame for a limit, a condition would only say the same again.
  if (failure->verdict <= Verdict::crashed || isSmall(problem, failure->input)) {
    add(findCondition(cases, latitude));
  }
  if (!isExplained && std::ranges::find(runs, Verdict::flood, &Run::verdict) != runs.end()) {
    add(Cause(Id("too-much-output")));
  }
  return causes;
}

} // namespace circlework::judge
