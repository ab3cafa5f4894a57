#include <array>

#include "bindings/boundary.hpp"
#include "judge/mistakes.hpp"
#include "judge/results.hpp"
#include "judge/score.hpp"
#include "judge/search.hpp"

namespace circlework::bindings {
namespace {

using judge::Run;
using judge::Verdict;

// Plain objects, typed in web/check/types.ts: value_object costs more code than the page can spare.
EMSCRIPTEN_DECLARE_VAL_TYPE(Data);

constexpr std::array verdictNames{"passed", "wrong", "crashed", "time",
                                  "memory", "flood", "skipped"};

void put(val& object, const char* key, const val& value) { object.set(key, value); }
void put(val& object, const char* key, std::size_t count) { put(object, key, val(count)); }
void push(const val& array, const val& item) { array.call<void>("push", item); }

val nameOf(Verdict verdict) { return val(verdictNames[static_cast<std::size_t>(verdict)]); }

Data toArray(const std::vector<std::string>& texts) {
  const val array = val::array();
  for (const std::string& text : texts) push(array, toText(text));
  return Data(array);
}

/// An output is compared as it is, so it does not go through plainText. Its host bounds its size.
Run readRun(const val& object) {
  const auto textOf = [&](const char* key) { return object[key].as<std::string>(); };
  const std::string name = textOf("verdict");
  std::size_t verdict = 0;
  while (verdict + 1 < verdictNames.size() && name != verdictNames[verdict]) ++verdict;
  return {textOf("input"), textOf("output"), static_cast<Verdict>(verdict)};
}

std::vector<Run> readRuns(const val& array) {
  std::vector<Run> runs;
  const auto count = array["length"].as<std::size_t>();
  while (runs.size() < count) runs.push_back(readRun(array[runs.size()]));
  return runs;
}

Data makeSuite(const Text& id, u64 seed) {
  const Problem& problem = problemOf(id);
  const judge::Suite suite = judge::makeSuite(problem, seed);
  const val groups = val::array();
  std::size_t first = 1;
  for (const auto& [points, limits, end] : suite.groups) {
    val group = val::object();
    put(group, "points", points);
    put(group, "limits", toText(limits));
    put(group, "first", first);
    put(group, "last", end);
    push(groups, group);
    first = end + 1;
  }
  val object = val::object();
  put(object, "format", toText(problem.rules->format));
  put(object, "seconds", problem.rules->seconds);
  put(object, "groups", groups);
  put(object, "inputs", toArray(suite.inputs));
  return Data(object);
}

Data smallInputs(const Text& id) { return toArray(judge::smallInputs(problemOf(id))); }

Data judgeRun(const Text& id, const Data& run) {
  return Data(nameOf(judge::judgeRun(problemOf(id), readRun(run))));
}

Data inputsToTry(const Text& id, const Data& runs) {
  return toArray(judge::inputsToTry(problemOf(id), readRuns(runs)));
}

Data assess(const Text& id, u64 seed, const Data& array) {
  const Problem& problem = problemOf(id);
  const std::vector<Run> runs = readRuns(array);
  const judge::Score score = judge::scoreRuns(judge::makeSuite(problem, seed), runs);
  const val verdicts = val::array();
  for (const Verdict verdict : score.verdicts) push(verdicts, nameOf(verdict));
  val object = val::object();
  put(object, "verdicts", verdicts);
  put(object, "groupsPassed", score.groupsPassed);
  put(object, "points", score.points);
  put(object, "maxPoints", score.maxPoints);
  put(object, "mistakes", toArray(judge::matchRuns(problem, runs)));
  if (const Run* run = judge::smallestFailure(runs)) {
    val failure = val::object();
    put(failure, "run", array[static_cast<std::size_t>(run - runs.data())]);
    put(failure, "answer", toText(judge::answerTo(problem, run->input)));
    put(failure, "link", toObject(judge::linkTo(problem, *run)));
    put(object, "failure", failure);
  }
  return Data(object);
}

Data readResults(const Bytes& bytes) {
  const judge::Results results = judge::readResults(copyBytes("results", bytes));
  const val runs = val::array();
  for (const Run& run : results.runs) {
    val item = val::object();
    put(item, "input", toText(run.input));
    put(item, "output", toText(run.output));
    put(item, "verdict", nameOf(run.verdict));
    push(runs, item);
  }
  val object = val::object();
  put(object, "problem", toText(std::string(results.problem->id)));
  put(object, "seed", val(results.seed));
  put(object, "runs", runs);
  return Data(object);
}

EMSCRIPTEN_DECLARE_VAL_TYPE(Ids);

Ids matchMistakes(const Text& id, const Text& input, const Text& reply) {
  Work work = hostWork();
  return Ids(toArray(judge::matchReply(problemOf(id), plainText("input", input).all(),
                                       plainText("reply", reply).all().text, work)));
}

} // namespace

EMSCRIPTEN_BINDINGS(judge) {
  emscripten::register_type<Data>("unknown");
  emscripten::register_type<Ids>("string[]");
  emscripten::constant("maxOutputBytes", judge::maxOutputBytes);
  expose<makeSuite>("makeSuite(problem, seed)");
  expose<smallInputs>("smallInputs(problem)");
  expose<judgeRun>("judgeRun(problem, run)");
  expose<inputsToTry>("inputsToTry(problem, runs)");
  expose<assess>("assessRuns(problem, seed, runs)");
  expose<readResults>("readResults(bytes)");
  expose<matchMistakes>("matchMistakes(problem, input, reply)");
}

} // namespace circlework::bindings
