#pragma once

#include <functional>
#include <initializer_list>
#include <optional>

#include "judge/guesses.hpp"
#include "judge/random.hpp"
#include "judge/traits.hpp"
#include "ring/frame.hpp"
#include "text/problem.hpp"

// What a problem supplies if programs for it are judged.
namespace circlework::judge {

using Inputs = std::vector<std::string>;

/// Over four times the longest right output of a problem whose answer is no list.
inline constexpr std::size_t usualOutputBytes = std::size_t{64} << 10;

struct Suite : Scoring {
  /// The layout of an input, in symbols.
  std::string format;
  std::size_t maxOutputBytes = 0;
  Inputs inputs;
};

/// The numbers with `separator` between them and a line feed at the end.
std::string writeLine(std::initializer_list<u64> numbers, char separator = ' ');

/// Adds the same mistakes in the same order for every input within the original limits, or none
/// for an input that cannot tell them apart.
using Guesser = void (*)(const Token& input, Work& work, Guesses& guesses);

/// A Problem, or one that a teacher has posed on it.
struct Solver {
  /// The one spelling of it that findJudged takes.
  std::string id;
  std::function<std::string(const Token& text, Work& work)> solve;
  std::function<Forms(const Token& text, Range wanted)> readForms;
  Scoring scoring = {};
};

Solver solverOf(const Problem& problem);

/// What one test has for its answer. None is written as -1.
enum class Answer : u8 { number, numberOrNone, list };

/// None if it has more turns than maxDrawnItems.
using CountingOf = std::function<std::optional<Game>(const Token& input)>;

struct JudgedProblem {
  Solver base;
  /// The layout of an input, in symbols.
  std::string format;
  /// Adds the tests group by group, and their groups if the base has none.
  std::function<void(Random& random, Suite& suite)> makeTests;
  /// A few hundred tiny inputs, and some that grow to the limits. All are valid.
  std::function<void(Random& random, Inputs& inputs)> makeSmallInputs;
  /// As a Guesser.
  std::function<void(const Token& input, Work& work, Guesses& guesses)> guess;
  /// Adds the same values and conditions in the same order for every input of one test. The answer
  /// is 0 where it is not a number.
  std::function<void(const Token& input, u64 answer, Traits& traits)> inspect;
  /// That input with one of those values as near to `number` in size as the problem allows, and the
  /// others changed as little as they can be. The answer counts as one more value.
  std::function<std::string(const Token& input, std::size_t value, u64 number)> vary;
  /// The way to the answer of one test, as lists that web/problems names. None if they are long.
  std::function<Lists(const Token& input)> retrace = {};
  /// For counting out, in place of that.
  CountingOf countOut = {};
  /// Where an input starts with its number of tests: some of them, from 0, as an input of their
  /// own.
  std::string (*cutOut)(const Token& input, Range tests) = nullptr;
  /// Ways to misread an input of one test, besides other lines. None means every other order.
  std::span<const Misreading> misreadings = {};
  /// Where a wrong answer can be played: adds the link keys that play it.
  std::function<void(const Token& input, u64 reply, NamedTexts& link)> playReply = {};
  Answer answer = Answer::number;
  /// The most that outputLimit gives for any input.
  std::size_t maxOutputBytes = usualOutputBytes;
};

/// A problem registers the first of these if it has tests, and the second if a teacher can pose
/// others on it.
using Judging = JudgedProblem();
using Posing = JudgedProblem(const Token& terms);

/// `id` is a problem's, and may go on with a teacher's terms, as in "ring;reads=n,steps;…". Throws
/// if there is no such problem, if it is not judged, or if the terms are wrong.
JudgedProblem findJudged(const Token& id);

} // namespace circlework::judge
