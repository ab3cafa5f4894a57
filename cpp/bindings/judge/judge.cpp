#include <algorithm>
#include <array>

#include "bindings/boundary.hpp"
#include "judge/bounds.hpp"
#include "judge/cases.hpp"
#include "judge/counting_exercise.hpp"
#include "judge/layouts.hpp"
#include "judge/mistakes.hpp"
#include "judge/played.hpp"
#include "judge/results.hpp"
#include "judge/score.hpp"
#include "judge/search.hpp"
#include "judge/shrinking.hpp"

/// A verdict crosses as its name.
template <> struct emscripten::internal::BindingType<circlework::judge::Verdict> {
  using Verdict = circlework::judge::Verdict;
  using WireType = BindingType<val>::WireType;
  static constexpr auto names =
      std::to_array<std::string_view>({"passed", "wrong", "crashed", "time", "memory", "disk",
                                       "flood", "stalled", "unjudged", "skipped", "ended"});

  static WireType toWireType(Verdict verdict, rvp::default_tag tag) {
    return BindingType<val>::toWireType(val(std::string(names[static_cast<std::size_t>(verdict)])),
                                        tag);
  }
  static Verdict fromWireType(WireType wire) {
    const auto name = BindingType<val>::fromWireType(wire).as<std::string>();
    return static_cast<Verdict>(std::ranges::find(names, name) - names.begin());
  }
};

namespace circlework::bindings {

template <> inline constexpr bool isArgument<judge::Run> = true;

namespace {

using namespace judge;

JudgedProblem judgedOf(const Text& id) { return findJudged(plainText("problem", id).all()); }

const PractisedProblem& practisedOf(const Text& id) {
  return findPractised(plainText("problem", id).all());
}

Text idOf(const Text& id) { return toText(judgedOf(id).base.id); }

Text answerOf(const Text& id, const Text& input) {
  return toText(answerTo(judgedOf(id), plainText("input", input).all().text));
}

std::size_t outputLimitOf(const Text& id, const Text& input) {
  return outputLimit(judgedOf(id), plainText("input", input).all().text);
}

Text statedOutputIn(const Text& id, const Text& input) {
  return toText(judgedOf(id).base.readForms(plainText("input", input).all(), {}).statedOutput);
}

std::optional<Difference> differenceOf(const Text& id, const Text& input, const Text& output) {
  return differenceIn(judgedOf(id), {.input = std::string(plainText("input", input).all().text),
                                     .output = toUtf8("output", output)});
}

std::vector<PlayedTest> playedTestsOf(const Text& id, const Text& input) {
  return playTests(judgedOf(id), plainText("input", input).all());
}

Suite suiteOf(const Text& id, u64 seed) { return makeSuite(judgedOf(id), seed); }

Inputs smallInputsOf(const Text& id) { return smallInputs(judgedOf(id)); }

Verdict verdictOn(const Text& id, const Run& run) { return judgeRun(judgedOf(id), run); }

Trials plainLayoutsOf(const Text& id) { return plainLayouts(judgedOf(id)); }

template <Trials (*Experiment)(const JudgedProblem&, Runs)>
Trials planned(const Text& id, const std::vector<Run>& runs) {
  return Experiment(judgedOf(id), runs);
}

Assessment assessRuns(const Text& id, u64 seed, const std::vector<Run>& runs) {
  return assess(judgedOf(id), seed, runs);
}

/// An output is compared as it is, so the file does not go through plainText.
Results resultsIn(const Text& text) { return readResults(toUtf8("results", text)); }

Mistakes matchMistakes(const Text& id, const Text& input, const Text& reply) {
  Work work = hostWork();
  return matchReply(practisedOf(id), plainText("input", input).all(),
                    plainText("reply", reply).all().text, work);
}

std::vector<Exercise> exercisesOf(const Text& id, u64 seed, u64 count, Range levels) {
  return makeExercises(practisedOf(id), seed, count, levels);
}

u64 variantOf(u64 seed, const Text& label) { return variantSeed(seed, toUtf8("label", label)); }

} // namespace

EMSCRIPTEN_BINDINGS(judge) {
  using emscripten::register_type;
  using emscripten::value_object;
  const std::string verdict = unionOf(emscripten::internal::BindingType<Verdict>::names);
  register_type<Verdict>(verdict.c_str());
  register_type<std::vector<Verdict>>((verdict + "[]").c_str());
  value_object<Run>("Run")
      .field("input", &Run::input)
      .field("output", &Run::output)
      .field("verdict", &Run::verdict)
      .field("error", &Run::error)
      .field("rearranged", &Run::rearranged);
  value_object<Trial>("Trial")
      .field("input", &Trial::input)
      .field("rearranged", &Trial::rearranged);
  register_type<Trials>("Trial[]");
  value_object<Cause>("Cause").field("id", &Cause::id).field("details", &Cause::details);
  register_type<Causes>("Cause[]");
  register_type<std::vector<Run>>("Run[]");
  value_object<Suite>("Suite")
      .field("format", &Suite::format)
      .field("seconds", &Suite::seconds)
      .field("maxOutputBytes", &Suite::maxOutputBytes)
      .field("inputs", &Suite::inputs)
      .field("groups", &Suite::groups);
  register_type<Lists>("bigint[][]");
  value_object<Difference>("Difference")
      .field("item", &Difference::item)
      .field("printed", &Difference::printed)
      .field("right", &Difference::right);
  emscripten::register_optional<Difference>();
  value_object<FailedRun>("FailedRun")
      .field("run", &FailedRun::run)
      .field("answer", &FailedRun::answer)
      .field("difference", &FailedRun::difference)
      .field("link", &FailedRun::link)
      .field("way", &FailedRun::way);
  emscripten::register_optional<FailedRun>();
  value_object<Assessment>("Assessment")
      .field("verdicts", &Assessment::verdicts)
      .field("groupsPassed", &Assessment::groupsPassed)
      .field("points", &Assessment::points)
      .field("maxPoints", &Assessment::maxPoints)
      .field("isSettled", &Assessment::isSettled)
      .field("causes", &Assessment::causes)
      .field("failure", &Assessment::failure);
  value_object<Game>("Game")
      .field("n", &Game::n)
      .field("first", &Game::first)
      .field("order", &Game::order)
      .field("bits", &Game::bits);
  emscripten::register_optional<Game>();
  value_object<PlayedTest>("PlayedTest")
      .field("link", &PlayedTest::link)
      .field("game", &PlayedTest::game);
  register_type<std::vector<PlayedTest>>("PlayedTest[]");
  value_object<Compiling>("Compiling")
      .field("compiler", &Compiling::compiler)
      .field("source", &Compiling::source)
      .field("errors", &Compiling::errors)
      .field("verdict", &Compiling::verdict);
  emscripten::register_optional<Compiling>();
  value_object<Results>("Results")
      .field("problem", &Results::problem)
      .field("seed", &Results::seed)
      .field("isTimed", &Results::isTimed)
      .field("runs", &Results::runs)
      .field("compiling", &Results::compiling);
  emscripten::constant("usualOutputBytes", usualOutputBytes);
  exposeNames<causeIds>("causeIds");
  exposeNames<sharedConditions>("sharedConditions");
  expose<idOf>("judgedId(problem)");
  expose<answerOf>("answerTo(problem, input)");
  expose<outputLimitOf>("outputLimit(problem, input)");
  expose<statedOutputIn>("statedOutputIn(problem, input)");
  expose<differenceOf>("differenceIn(problem, input, output)");
  expose<playedTestsOf>("playTests(problem, input)");
  expose<suiteOf>("makeSuite(problem, seed)");
  expose<smallInputsOf>("smallInputs(problem)");
  expose<verdictOn>("judgeRun(problem, run)");
  expose<plainLayoutsOf>("plainLayouts(problem)");
  expose<planned<survey>>("survey(problem, runs)");
  expose<planned<rearrange>>("rearrange(problem, runs)");
  expose<planned<sample>>("sample(problem, runs)");
  expose<planned<widen>>("widen(problem, runs)");
  expose<planned<narrow>>("narrow(problem, runs)");
  expose<planned<shrink>>("shrink(problem, runs)");
  expose<planned<tighten>>("tighten(problem, runs)");
  expose<planned<confirm>>("confirm(problem, runs)");
  expose<planned<lower>>("lower(problem, runs)");
  expose<assessRuns>("assessRuns(problem, seed, runs)");
  expose<resultsIn>("readResults(text)");
  expose<matchMistakes>("matchMistakes(problem, input, reply)");

  value_object<Exercise>("Exercise")
      .field("input", &Exercise::input)
      .field("values", &Exercise::values)
      .field("done", &Exercise::done)
      .field("next", &Exercise::next)
      .field("misses", &Exercise::misses);
  register_type<std::vector<Exercise>>("Exercise[]");
  exposeNames<countingMistakes>("countingMistakes");
  expose<requireSet>("requireSet(count, levels)");
  expose<exercisesOf>("makeExercises(problem, seed, count, levels)");
  expose<variantOf>("variantSeed(seed, label)");
}

} // namespace circlework::bindings
