#pragma once

#include <array>

#include "judge/run.hpp"

namespace circlework::judge {

/// The conditions that every problem has.
inline constexpr auto sharedConditions = std::to_array<std::string_view>(
    {"answer-zero", "over-15-bits", "over-31-bits", "over-32-bits", "over-53-bits"});

/// An input of one test, with what is known of it.
struct Case : Traits {
  /// -1 if there is none, or if it is a list.
  i128 answer = -1;
  /// Whether none of its values is large.
  bool isSmall = true;
  const Run* run = nullptr;

  /// An answer that is a number counts as one more value.
  [[nodiscard]] u64 numberOf(std::size_t value) const {
    return value == values.size() ? static_cast<u64>(answer) : values[value].number;
  }
};

using Cases = std::span<const Case>;

Case caseOf(const JudgedProblem& problem, std::string_view input);

/// How many values each of the cases has, with the answer if it is always a number.
std::size_t countValues(Cases cases);

std::string lowered(const JudgedProblem& problem, std::string_view input, std::size_t value);

/// Nothing if the input is not a valid one.
std::optional<std::string> answerIfAny(const JudgedProblem& problem, std::string_view input);

/// Whether this is one test with no large value.
bool isSmall(const JudgedProblem& problem, std::string_view input);

/// The runs on one test as it is written. Those that were not judged are left out.
std::vector<Case> casesOf(const JudgedProblem& problem, Runs runs);

} // namespace circlework::judge
