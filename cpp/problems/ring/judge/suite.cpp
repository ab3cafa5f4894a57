#include "judge/search.hpp"
#include "problems/ring/judge/drawing.hpp"
#include "problems/ring/judge/judge.hpp"

namespace circlework::ring {
namespace {

/// What Python does in a fraction of a second: turns of a loop, and items moved along a list.
constexpr i128 plainTurns = 1'000'000;
constexpr i128 plainShifts = 400'000'000;

/// Whether a program that plays every turn, with a list for counting out, is always in time.
bool isPlain(const Terms& terms) {
  const i128 n = terms.bounds(Key::n).most;
  const i128 moves = terms.bounds(Key::moves).most;
  if (terms.countsOut) return n <= plainTurns && n * moves <= plainShifts;
  return (terms.asks == Question::moves ? n * (1 + std::ssize(terms.laterSteps)) : moves) <=
         plainTurns;
}

std::vector<Numbers> testsOf(const Terms& terms, judge::Random& random) {
  std::vector<Numbers> tests = edgeCases(terms, random);
  for (const Numbers& test : extremes(terms, random)) tests.push_back(test);
  return tests;
}

/// Each input once, from the simplest up.
void addGroup(const Terms& terms, std::span<const Numbers> tests, u32 points, std::string limits,
              judge::Suite& suite) {
  judge::Inputs inputs;
  for (const Numbers& test : tests) inputs.push_back(terms.write(test));
  std::ranges::sort(inputs, judge::isSimpler);
  inputs.erase(std::ranges::unique(inputs).begin(), inputs.end());
  const std::size_t before = suite.inputs.size();
  for (const std::string& input : inputs) suite.inputs.push_back(input);
  suite.groups.push_back({points, std::move(limits), before + 1, suite.inputs.size()});
}

} // namespace

void makeTests(const Terms& terms, judge::Random& random, judge::Suite& suite) {
  for (const Numbers& sample : samplesOf(terms)) suite.inputs.push_back(terms.write(sample));
  suite.groups.push_back({0, "", 1, suite.inputs.size()});
  // Small steps also let a beginner go one place at a time.
  const Terms plain =
      capped(terms, {.n = 1000, .steps = terms.countsOut ? 100 : 1000, .moves = 1000});
  const bool isSplit = !isPlain(terms) && isPlain(plain);
  std::vector<Numbers> tests = testsOf(terms, random);
  if (isSplit) {
    addGroup(terms, testsOf(plain, random), 40, writeNarrowing(plain, terms), suite);
    std::erase_if(tests,
                  [&](const Numbers& test) { return plain.fitted(test).items == test.items; });
  }
  addGroup(terms, tests, isSplit ? 60 : 100, writeLimits(terms), suite);
}

void makeSmallInputs(const Terms& terms, judge::Random& random, judge::Inputs& inputs) {
  // The shortest input that fails is the one shown, so the very shortest should have a move to see.
  const auto keep = [&](const Numbers& test) {
    const bool isStill = test[Key::n] == 1 || test[Key::steps] == 0 ||
                         (terms.asks == Question::place && test[Key::moves] == 0);
    std::string input = terms.write(test);
    if (!isStill || input.size() > 2 * terms.reads.size()) inputs.push_back(std::move(input));
  };
  const auto add = [&](Caps caps, int count) {
    const Terms within = capped(terms, caps);
    for (int i = 0; i < count; ++i) keep(drawn(within, random));
  };
  if (terms.countsOut && terms.bounds(Key::n).least > 1000) {
    add({.n = 1, .steps = 10}, 3);
    return;
  }
  for (const i128 size : {2, 4, 7, 12})
    add({.n = size, .steps = (2 * size) + 1, .moves = size}, 75);
  const Caps small{.n = 30, .steps = judge::maxSmallValue, .moves = 30};
  add(small, 30);
  for (const Numbers& test : edgeCases(capped(terms, small), random)) keep(test);
  // Enough of each for a condition to stand out from chance.
  for (const Key key : {Key::n, Key::steps, Key::moves}) {
    for (int i = 0; i < 8; ++i) {
      Numbers test = drawn(capped(terms, small), random);
      test[key] = 0;
      keep(terms.fitted(test));
    }
  }
  for (i128 size = 1000; size <= i128{maxU64}; size *= 1000) {
    if (terms.bounds(Key::steps).largestSize() >= size) add({.n = 7, .steps = size, .moves = 3}, 2);
    if (terms.countsOut) continue;
    if (terms.bounds(Key::n).most >= size) add({.n = size, .steps = 7, .moves = 3}, 1);
    if (terms.bounds(Key::moves).most >= size) add({.n = 7, .steps = 7, .moves = size}, 1);
  }
}

} // namespace circlework::ring
