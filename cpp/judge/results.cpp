#include "judge/results.hpp"

#include <algorithm>
#include <utility>

#include "judge/layouts.hpp"
#include "judge/score.hpp"
#include "judge/search.hpp"
#include "text/number.hpp"

namespace circlework::judge {
namespace {

constexpr std::string_view mark = "@circlework";

[[noreturn]] void refuseDamaged() { throw Error(Code::syntax, "results-damaged", "results"); }

/// Removes and returns the text before the next mark, and removes the mark too.
std::string_view takeSection(std::string_view& rest) {
  const std::size_t length = std::min(rest.find(mark), rest.size());
  const std::string_view section = rest.substr(0, length);
  rest.remove_prefix(std::min(length + mark.size(), rest.size()));
  return section;
}

std::string_view takeSection(std::string_view& rest, std::string_view name) {
  std::string_view section = takeSection(rest);
  if (takeToken(section) != name) refuseDamaged();
  // The scripts end the mark's line, and add a line end in case the program printed none.
  section.remove_prefix(std::min(section.find('\n') + 1, section.size()));
  if (section.ends_with('\n')) section.remove_suffix(1);
  return section;
}

/// The generated spelling of an input, whose line ends may have changed on the way.
Run recognise(const Inputs& known, const Trials& layouts, std::string_view input) {
  std::string lines = std::string(input).append("\n");
  std::erase(lines, '\r');
  for (const Trial& trial : layouts) {
    if (trial.rearranged == lines) return {.input = trial.input, .rearranged = lines};
  }
  for (const std::string& candidate : known) {
    if (sameTokens(candidate, input)) return {.input = candidate};
  }
  refuseDamaged();
}

std::string_view takeError(std::string_view& rest) {
  return rest.starts_with(" error") ? takeSection(rest, "error") : "";
}

std::string_view takeStatus(std::string_view& rest) {
  std::string_view section = takeSection(rest);
  if (takeToken(section) != "status") refuseDamaged();
  return takeToken(section);
}

Verdict verdictOf(std::string_view status) {
  if (status == "0") return Verdict::ended;
  if (status == "stopped") return Verdict::time;
  if (status == "memory") return Verdict::memory;
  if (status == "disk") return Verdict::disk;
  if (status == "flood") return Verdict::flood;
  return status == "interrupted" ? Verdict::unjudged : Verdict::crashed;
}

void takeEnding(std::string_view& rest, Run& run) {
  run.error = takeError(rest);
  const std::string_view status = takeStatus(rest);
  run.verdict = verdictOf(status);
  if (run.verdict == Verdict::crashed)
    run.error.insert(0, std::string("exit status ").append(status).append("\n"));
}

Compiling takeCompiling(std::string_view& rest) {
  std::string_view name = takeSection(rest, "compiler");
  Compiling compiling;
  compiling.compiler = takeToken(name);
  compiling.source = takeSection(rest, "source");
  compiling.errors = takeError(rest);
  compiling.verdict = verdictOf(takeStatus(rest));
  if (!rest.starts_with(" end")) refuseDamaged();
  return compiling;
}

} // namespace

Results readResults(std::string text) {
  // A NUL is invisible, as in any text, but one that a program printed is part of its output.
  if (text.find(mark) == std::string::npos) std::erase(text, '\0');
  std::string_view rest = text;
  if (std::string_view all = text; takeToken(all).empty())
    throw Error(Code::syntax, "empty", "results");
  const std::string_view before = takeSection(rest);
  const bool isScript = before.ends_with("echo ") || before.ends_with("echo \"");
  std::string_view heading = takeSection(rest);
  if (isScript || takeToken(heading) != "results")
    throw Error(Code::syntax, "results-foreign", "results");
  if (text.find("@circlework end") == std::string::npos) {
    throw Error(Code::syntax, "results-cut-off", "results");
  }

  Results results;
  const JudgedProblem problem = findJudged(asInput(takeToken(heading)));
  results.problem = problem.base.id;
  results.seed = readNumber(asInput(takeToken(heading)));
  results.isTimed = takeToken(heading) == "timed";
  const Trials layouts = plainLayouts(problem);
  const Suite suite = makeSuite(problem, results.seed);
  Inputs known = smallInputs(problem);
  for (const std::string& input : suite.inputs) known.push_back(input);

  if (rest.starts_with(" compiler")) results.compiling = takeCompiling(rest);
  while (!rest.starts_with(" end")) {
    Run run = recognise(known, layouts, takeSection(rest, "input"));
    run.output = takeSection(rest, "output");
    takeEnding(rest, run);
    run.verdict = judgeRun(problem, run);
    results.runs.push_back(std::move(run));
  }
  // Two files in one would be judged by whichever came first.
  if (rest.find(mark) != std::string_view::npos) refuseDamaged();
  if (results.compiling) return results;
  // The scripts leave tests out only after one that they had to stop.
  for (const std::string& input : suite.inputs) {
    const Run* run = findRun(results.runs, input);
    if (run == nullptr) refuseDamaged();
    if (run->verdict >= Verdict::time) break;
  }
  return results;
}

} // namespace circlework::judge
