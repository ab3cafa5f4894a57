#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/registration.hpp"
#include "base/work.hpp"
#include "text/token.hpp"

// What every problem supplies, so that it can be solved by its id. judge/ has the optional parts.
namespace circlework {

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

/// As a statement spells a limit: 5000, 10^5, 2·10^9.
std::string writeLimit(u64 limit);

/// It scores only if all its tests pass and so do all the groups before it.
struct Group {
  u32 points = 0;
  /// In symbols, which need no translation. Empty for the samples.
  std::string limits;
  /// Its tests, from 1.
  std::size_t first = 0;
  std::size_t last = 0;
};

/// What a statement says about the tests. The tests themselves are made in judge/.
struct Scoring {
  /// The time limit for one test.
  u32 seconds = 1;
  /// Empty if programs are not judged.
  std::vector<Group> groups;
};

struct Problem {
  std::string_view id;
  /// Judge text in, judge text out.
  std::string (*solve)(const Token& text, Work& work);
  /// `wanted` counts tests from 0. A problem with one test to a text returns that test.
  Forms (*readForms)(const Token& text, Range wanted);
  /// Those that its wording in web/problems refers to.
  std::span<const Limit> limits = {};
  Scoring (*scoring)() = [] { return Scoring(); };
};

/// Throws if there is no such problem.
const Problem& findProblem(const Token& id);

} // namespace circlework
