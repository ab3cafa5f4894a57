#include <array>

#include "problems/cinema/judge/judge.hpp"

namespace circlework::cinema {
namespace {

using judge::Inputs;
using judge::Random;

void add(Inputs& inputs, u64 a, u64 b, u64 t) {
  inputs.push_back(judge::writeLine({a, b, t}, '\n'));
}

/// t is a minute before, at and a minute after a start in `hall`, and that hall gives the answer.
void addAroundStart(Random& random, Inputs& inputs, std::size_t hall, u64 longest, u64 lastT) {
  for (u64 late = 0; late <= 2; ++late) {
    std::array<u64, 2> periods{};
    u64& own = periods[hall];
    u64& other = periods[1 - hall];
    u64 t = 0;
    do {
      own = random.between(longest / 10, longest / 2);
      other = random.between(longest / 10, longest);
      t = (random.between(lastT / 2, lastT - 1) / own * own) - 1 + late;
    } while (waitFor({.period = other}, t) <= waitFor({.period = own}, t));
    add(inputs, periods[0], periods[1], t);
  }
}

/// `firstT` and `lastT` are multiples of the longest period, and each t is after `firstT`.
void addGroup(Random& random, Inputs& inputs, u64 firstT, u64 lastT) {
  for (std::size_t hall = 0; hall < 2; ++hall) {
    addAroundStart(random, inputs, hall, 1000, lastT);
    addAroundStart(random, inputs, hall, maxPeriod, lastT);
  }
  add(inputs, maxPeriod, maxPeriod, lastT);      // everything at its largest; both halls start
  add(inputs, maxPeriod, maxPeriod, firstT + 1); // the longest wait
  add(inputs, 1, 1, lastT);                      // the most films
  add(inputs, maxPeriod, 7, lastT - 1);          // the longer film starts sooner
  add(inputs, 7, maxPeriod, lastT - 1);
  add(inputs, maxPeriod - 1, maxPeriod - 2, lastT); // the next starts lie far past the limit on t
}

void makeTests(Random& random, judge::Suite& suite) {
  Inputs& inputs = suite.inputs;
  add(inputs, 3, 7, 10);
  add(inputs, 5, 5, 10);
  add(inputs, 3, 9, 8);

  add(inputs, 5, 8, 0);  // the very first start
  add(inputs, 4, 9, 17); // the longer film starts sooner, with nothing that could overflow
  addGroup(random, inputs, 0, maxEarlyT);

  add(inputs, 2, 4, maxT / 2);             // the fourth sample, on which the 60 must not depend
  add(inputs, 10, 14, (u64{1} << 53) + 1); // the first t that a double cannot hold
  addGroup(random, inputs, maxEarlyT, maxT);
}

void makeSmallInputs(Random& /*random*/, Inputs& inputs) {
  for (u64 a = 1; a <= 5; ++a) {
    for (u64 b = 1; b <= 5; ++b) {
      for (u64 t = 0; t <= 10; ++t) add(inputs, a, b, t);
    }
  }
  for (u64 size = 10; size <= maxT; size *= 10) {
    add(inputs, 5, 7, size + 1);
    add(inputs, 7, 9, size - 1);
    if (size <= maxPeriod) add(inputs, 2 * size, (2 * size) - 1, (2 * size) - 2);
  }
  add(inputs, 5, 7, u64{1} << 31);
}

judge::JudgedProblem judged() {
  return {.base = judge::solverOf(problem),
          .format = "a\nb\nt",
          .makeTests = makeTests,
          .makeSmallInputs = makeSmallInputs,
          .guess = guessMistakes,
          .inspect = inspect,
          .vary = vary,
          .retrace = retrace};
}

const Registration judging(problem.id, judged);

} // namespace
} // namespace circlework::cinema
