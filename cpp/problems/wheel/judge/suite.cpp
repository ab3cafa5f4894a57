#include "problems/wheel/judge/judge.hpp"

namespace circlework::wheel {
namespace {

using judge::Inputs;
using judge::Random;

void add(Inputs& inputs, u64 n, u64 k, u64 s) {
  inputs.push_back(judge::writeLine({n, solvableK(n, k), s}));
}

void addWithAnswer(Inputs& inputs, u64 n, u64 k, u64 answer) {
  add(inputs, n, k, boltAt(n, solvableK(n, k), answer, n - 1));
}

/// Nine tests with n and k up to `max`.
void addGroup(Random& random, Inputs& inputs, u64 max) {
  const auto large = [&] { return random.between(max - (max / 4), max); };
  add(inputs, max, max, max - 1); // everything at its largest; s + k + 1 is exactly 2n
  add(inputs, minBolts, max, random.between(0, 2)); // the most laps in a move
  add(inputs, max, 0, max - 1); // no bolt is passed over; s + k + 1 is exactly n
  u64 n = large();
  addWithAnswer(inputs, n, large(), n - 1); // the last start that a search would try
  n = large();
  add(inputs, n, n - 2, 0); // a move is one bolt backwards
  n = random.between(50, 99);
  add(inputs, n, large() / n * n, random.between(1, n - 2)); // k is a whole number of laps
  n = random.between(101, 199);
  addWithAnswer(inputs, n, large(), 0);
  n = large();
  add(inputs, n, random.between(2, 9), random.between(1, n / 2)); // the move stays short of bolt 0
  n = large();
  const u64 k = large();
  add(inputs, n, k, random.between(n / 2, n - 1));
}

void makeTests(Random& random, judge::Suite& suite) {
  Inputs& inputs = suite.inputs;
  add(inputs, 5, 1, 4);

  addGroup(random, inputs, maxSmall);

  addGroup(random, inputs, maxMedium);
  add(inputs, 65'537, 65'535, random.between(1, 65'536)); // n·k is just past 32 bits

  addGroup(random, inputs, maxValue);
  const u64 n = random.between(2'000'000'000, maxInt32);
  add(inputs, n, n - 1000, n - random.between(1, 1000)); // each fits in 32 bits; the sum doesn't
}

void makeSmallInputs(Random& /*random*/, Inputs& inputs) {
  for (u64 n = minBolts; n <= 8; ++n) {
    for (u64 k = 0; k <= 2 * n; ++k) {
      for (u64 s = 0; s < n; ++s) add(inputs, n, k, s);
    }
  }
  for (u64 size = 10; size <= maxValue; size *= 10) {
    add(inputs, 7, size - 1, 5);
    add(inputs, size, 2, size - 5);
    add(inputs, size - 1, size - 3, size - 2);
  }
  add(inputs, 7, maxInt32, 5);
}

void playReply(const Token& text, u64 reply, NamedTexts& link) {
  if (reply < readInput(text).n) link.emplace_back("start", std::to_string(reply));
}

judge::JudgedProblem judged() {
  return {.base = judge::solverOf(problem),
          .format = "n k s",
          .makeTests = makeTests,
          .makeSmallInputs = makeSmallInputs,
          .guess = guessMistakes,
          .inspect = inspect,
          .vary = vary,
          .retrace = retrace,
          .playReply = playReply};
}

const Registration judging(problem.id, judged);

} // namespace
} // namespace circlework::wheel
