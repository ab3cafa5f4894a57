#pragma once

#include <optional>
#include <span>

#include "judge/problem.hpp"

namespace circlework::judge {

enum class Verdict : u8 {
  passed,
  wrong,
  crashed,
  time,
  memory,
  /// Its files took more room than they may.
  disk,
  flood,
  /// Stopped well before the time limit, to save the search's time. It may yet have passed.
  stalled,
  /// It failed for a reason that may not be its own, such as a limit of the browser.
  unjudged,
  skipped,
  /// It ended normally, and its output has yet to be compared with the answer.
  ended,
};

inline bool isFailure(Verdict verdict) {
  return verdict >= Verdict::wrong && verdict <= Verdict::flood;
}

/// Whether the program ended normally.
inline bool isAnswer(Verdict verdict) { return verdict <= Verdict::wrong; }

/// What a solution did with one input.
struct Run {
  std::string input;
  std::string output = {};
  Verdict verdict = Verdict::ended;
  /// How it ended, if badly, and its stderr.
  std::string error = {};
  /// In an experiment, the text that it was given in place of `input`.
  std::string rearranged = {};
};

/// A run that is yet to be made.
struct Trial {
  std::string input;
  std::string rearranged = {};
};

using Trials = std::vector<Trial>;

using Runs = std::span<const Run>;

/// An input that is already plain text, as generated ones are.
inline Token asInput(std::string_view text) {
  return {.source = text, .text = text, .field = "input"};
}

/// Removes the next run of characters other than white space from `rest`. Empty at the end.
std::string_view takeToken(std::string_view& rest);

/// Which token, from 0, is the first that is not exactly the same in both texts.
std::optional<std::size_t> firstDifference(std::string_view a, std::string_view b);

inline bool sameTokens(std::string_view a, std::string_view b) { return !firstDifference(a, b); }

/// The first item of a list that is not the right one.
struct Difference {
  /// From 1.
  std::size_t item = 0;
  /// Each is empty if its list has ended.
  std::string printed;
  std::string right;
};

/// None if the output is right, or if the answer is no list.
std::optional<Difference> differenceIn(const JudgedProblem& problem, const Run& run);

std::string answerTo(const JudgedProblem& problem, std::string_view input);

/// For a list, there is room for its answer twice over, as with commas or a line to an item.
std::size_t outputLimit(const JudgedProblem& problem, std::string_view input);

Verdict judgeRun(const JudgedProblem& problem, const Run& run);

const Run* findRun(Runs runs, std::string_view input, std::string_view rearranged = {});

/// How many tests a generated input holds.
u64 testsIn(const JudgedProblem& problem, std::string_view input);

} // namespace circlework::judge
