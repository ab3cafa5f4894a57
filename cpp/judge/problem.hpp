#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/work.hpp"
#include "judge/guesses.hpp"
#include "judge/random.hpp"
#include "judge/traits.hpp"
#include "text/token.hpp"

// What a problem supplies, so that it can be solved, practised and judged by its id.
namespace circlework {
namespace judge {

using Inputs = std::vector<std::string>;

/// It scores only if all its tests pass and so do all the groups before it.
struct Group {
  u32 points = 0;
  /// In symbols, which need no translation. Empty for the samples.
  std::string limits;
  /// Its tests, from 1.
  std::size_t first = 0;
  std::size_t last = 0;
};

struct Suite {
  /// The layout of an input, in symbols.
  std::string format;
  /// The time limit for one test.
  u32 seconds = 1;
  Inputs inputs;
  std::vector<Group> groups;

  /// Makes a group of the inputs added since the last one.
  void endGroup(u32 points, std::string limits);
};

struct Exercise;

/// The numbers with `separator` between them and a line feed at the end.
std::string writeLine(std::initializer_list<u64> numbers, char separator = ' ');

/// As a statement spells a limit: 5000, 10^5, 2·10^9.
std::string writeLimit(u64 limit);

} // namespace judge

/// Judge text as the page needs it: read, but not yet checked against the limits.
struct Forms {
  /// How many tests the text holds.
  u32 count = 1;
  /// Those that were asked for, each as link keys with the values as they were spelled.
  std::vector<NamedTexts> tests;
  /// Whether the tests are too many or too large, taken together, for the original problem.
  bool outsideOriginal = false;
  /// The answers that came with the text, one to a line.
  std::string statedOutput;
};

struct Limit {
  std::string_view name;
  u64 value = 0;
};

struct Problem {
  std::string_view id;
  /// Those that its wording in web/problems refers to.
  std::span<const Limit> limits;
  /// Judge text in, judge text out.
  std::string (*solve)(const Token& text, Work& work) = nullptr;
  /// `wanted` counts tests from 0. A problem with one test to a text returns that test.
  Forms (*readForms)(const Token& text, Range wanted) = nullptr;
  void (*makeTests)(judge::Random& random, judge::Suite& suite) = nullptr;
  /// A few hundred tiny inputs, and some that grow to the limits. All are valid.
  void (*makeSmallInputs)(judge::Random& random, judge::Inputs& inputs) = nullptr;
  /// Adds the same mistakes in the same order for every input within the original limits.
  void (*guess)(const Token& input, Work& work, judge::Guesses& guesses) = nullptr;
  /// Adds the same values and conditions in the same order for every input of one test.
  void (*inspect)(const Token& input, u64 answer, judge::Traits& traits) = nullptr;
  /// That input with one of those values set to `number`, and the others changed as little as they
  /// can be. The answer counts as one more value.
  std::string (*vary)(const Token& input, std::size_t value, u64 number) = nullptr;
  /// The way to the answer of one test, as lists that web/problems names. None if they are long.
  judge::Lists (*retrace)(const Token& input) = nullptr;
  /// An exercise for practice, of a level from exercises.hpp.
  judge::Exercise (*makeExercise)(judge::Random& random, u32 level) = nullptr;
  /// Where an input starts with its number of tests: some of them, from 0, as an input of their
  /// own.
  std::string (*cutOut)(const Token& input, Range tests) = nullptr;
  /// Ways to misread an input of one test, besides other lines. None means every other order.
  std::span<const judge::Misreading> misreadings = {};
  /// Whether the answer is an item of a ring, whose size is the first value.
  bool answersWithItem = false;
  /// Where a wrong answer can be played: adds the link keys that play it.
  void (*playReply)(const Token& input, u64 reply, NamedTexts& link) = nullptr;
};

/// Each problem defines one of these as a constant, so that no shared code has to name it.
struct Registration {
  const Problem* problem;
  const Registration* earlier;

  explicit Registration(const Problem& problem) noexcept;
};

/// Throws if there is no such problem.
const Problem& findProblem(const Token& id);

} // namespace circlework
