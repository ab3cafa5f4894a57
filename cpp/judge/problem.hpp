#pragma once

#include <initializer_list>

#include "judge/guesses.hpp"
#include "judge/random.hpp"
#include "judge/traits.hpp"
#include "text/problem.hpp"

// What a problem supplies if programs for it are judged.
namespace circlework::judge {

using Inputs = std::vector<std::string>;

struct Suite : Scoring {
  /// The layout of an input, in symbols.
  std::string format;
  Inputs inputs;
};

/// The numbers with `separator` between them and a line feed at the end.
std::string writeLine(std::initializer_list<u64> numbers, char separator = ' ');

/// Adds the same mistakes in the same order for every input within the original limits.
using Guesser = void (*)(const Token& input, Work& work, Guesses& guesses);

struct JudgedProblem {
  const Problem& base;
  /// The layout of an input, in symbols.
  std::string_view format;
  /// Adds the tests that the problem's scoring counts, group by group.
  void (*makeTests)(Random& random, Inputs& inputs);
  /// A few hundred tiny inputs, and some that grow to the limits. All are valid.
  void (*makeSmallInputs)(Random& random, Inputs& inputs);
  Guesser guess;
  /// Adds the same values and conditions in the same order for every input of one test.
  void (*inspect)(const Token& input, u64 answer, Traits& traits);
  /// That input with one of those values set to `number`, and the others changed as little as they
  /// can be. The answer counts as one more value.
  std::string (*vary)(const Token& input, std::size_t value, u64 number);
  /// The way to the answer of one test, as lists that web/problems names. None if they are long.
  Lists (*retrace)(const Token& input);
  /// Where an input starts with its number of tests: some of them, from 0, as an input of their
  /// own.
  std::string (*cutOut)(const Token& input, Range tests) = nullptr;
  /// Ways to misread an input of one test, besides other lines. None means every other order.
  std::span<const Misreading> misreadings = {};
  /// Whether the answer is an item of a ring, whose size is the first value.
  bool answersWithItem = false;
  /// Where a wrong answer can be played: adds the link keys that play it.
  void (*playReply)(const Token& input, u64 reply, NamedTexts& link) = nullptr;
};

/// Throws if there is no such problem, or if it is not judged.
const JudgedProblem& findJudged(const Token& id);

} // namespace circlework::judge
