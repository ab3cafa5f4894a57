#include "problems/josephus/judge/judge.hpp"

namespace circlework::josephus {
namespace {

using judge::Inputs;
using judge::Random;

void add(Inputs& inputs, u64 n, u64 k) { inputs.push_back(judge::writeLine({n, k})); }

void makeTests(Random& random, judge::Suite& suite) {
  Inputs& inputs = suite.inputs;
  add(inputs, 41, 3);

  for (const u64 k : {u64{1}, u64{2}, maxK}) {
    add(inputs, 1, k);
    add(inputs, 2, k);
  }
  const u64 n = random.between(10, 1000);
  for (const u64 k : {n - 1, n, n + 1, 2 * n})
    add(inputs, n, k); // a count ends about where it began
  for (u64 most = 100; most < maxN; most *= 10) {
    const u64 people = random.between(most / 2, most);
    add(inputs, people, random.between(3, people));
  }
  const u64 power = u64{1} << random.between(10, 19);
  add(inputs, power, 2);     // the first person survives
  add(inputs, power - 1, 2); // the last one does
  for (const u64 k : {u64{1}, random.between(3, 9), random.between(maxN / 4, maxN / 2), maxK}) {
    add(inputs, maxN, k);
  }
}

void makeSmallInputs(Random& /*random*/, Inputs& inputs) {
  for (u64 n = 1; n <= 16; ++n) {
    for (u64 k = 1; k <= 16; ++k) add(inputs, n, k);
  }
  for (u64 size = 100; size <= maxK; size *= 10) {
    add(inputs, 7, size);
    if (size < maxN) add(inputs, size, 3);
  }
}

judge::JudgedProblem judged() {
  return {.base = judge::solverOf(problem),
          .format = "n k",
          .makeTests = makeTests,
          .makeSmallInputs = makeSmallInputs,
          .guess = guessMistakes,
          .inspect = inspect,
          .vary = vary,
          .countOut = countOut};
}

const Registration judging(problem.id, judged);

} // namespace
} // namespace circlework::josephus
