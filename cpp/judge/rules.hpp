#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "base/work.hpp"
#include "judge/random.hpp"
#include "text/token.hpp"

// What a problem supplies so that its solutions can be checked.
namespace circlework::judge {

using i32 = std::int32_t;
using i64 = std::int64_t;
using Inputs = std::vector<std::string>;

/// It scores only if all its tests pass and so do all the groups before it.
struct Group {
  u32 points = 0;
  /// In symbols, which need no translation. Empty for the samples.
  const char* limits = "";
  /// Its tests end before this one, counted from 0, and begin where the group before it ends.
  std::size_t end = 0;
};

struct Suite {
  Inputs inputs;
  std::vector<Group> groups;

  /// Makes a group of the inputs added since the last one.
  void endGroup(u32 points, const char* limits);
};

/// What a solution with a known mistake prints. A mistake has a guess for each way to make it.
struct Guess {
  /// Names a message in web/problems/ID/mistakes.ts.
  const char* mistake = "";
  std::string output;
  /// If not, another output does not rule the mistake out.
  bool isCertain = true;
};

struct Guesses {
  std::vector<Guess> all;
  /// For those added next. Off for large inputs, where an overflow may hide another mistake.
  bool areCertain = true;

  void add(const char* mistake, std::string output);
  /// Printed as a signed number, since that is what a sum that went below zero shows.
  void add(const char* mistake, u64 output);
};

struct Exercise;

struct Rules {
  /// The layout of an input, in symbols.
  const char* format = "";
  /// The time limit for one test.
  u32 seconds = 1;
  void (*makeTests)(Random& random, Suite& suite) = nullptr;
  /// A few hundred tiny inputs, and some that grow to the limits. All are valid.
  void (*makeSmallInputs)(Random& random, Inputs& inputs) = nullptr;
  /// Adds the same mistakes in the same order for every input within the original limits.
  void (*guess)(const Token& input, Work& work, Guesses& guesses) = nullptr;
  /// A task for practice, of a level from exercises.hpp.
  Exercise (*makeExercise)(Random& random, u32 level) = nullptr;
  /// Where an input holds several tests: one of them, from 0, as an input of its own.
  std::string (*cutOut)(const Token& input, std::size_t test) = nullptr;
  /// Where a wrong answer can be played: adds the link keys that play it.
  void (*playReply)(const Token& input, u64 reply, NamedTexts& link) = nullptr;
};

/// The numbers with `separator` between them and a line feed at the end.
std::string writeLine(std::initializer_list<u64> numbers, char separator = ' ');

} // namespace circlework::judge
