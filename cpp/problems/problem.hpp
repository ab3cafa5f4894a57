#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/work.hpp"
#include "text/token.hpp"

namespace circlework {

namespace judge {
struct Rules;
} // namespace judge

/// Judge text as the page needs it: read, but not yet checked against the limits.
struct Forms {
  /// How many tests the text holds.
  u32 count = 1;
  /// Those that were asked for, each as link keys with the values as they were spelled.
  std::vector<NamedTexts> tests;
  /// Whether the tests are too many or too large, taken together, for the original problem.
  bool outsideOriginal = false;
};

struct Problem {
  std::string_view id;
  /// Judge text in, judge text out.
  std::string (*solve)(const Token& text, Work& work);
  /// `wanted` counts tests from 0. A problem with one test to a text returns that test.
  Forms (*readForms)(const Token& text, Range wanted);
  /// Its tests and its known mistakes.
  const judge::Rules* rules;
};

/// Throws if there is no such problem.
const Problem& findProblem(const Token& id);

} // namespace circlework
