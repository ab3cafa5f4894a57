#pragma once

#include <array>
#include <optional>

#include "base/error.hpp"
#include "judge/guesses.hpp"

namespace circlework::judge {

/// What experiments can show of any program. web/packs/check/judging/cause-words.ts words each.
inline constexpr auto causeIds = std::to_array<std::string_view>(
    {"input-layout",   "input-order",     "no-test-count",   "spaced-digits",   "rest-of-line",
     "line-end",       "extra-text",      "no-output",       "no-number",       "decimal-point",
     "whole-laps-off", "too-much-output", "between-tests",   "condition",       "shifted-value",
     "constant-error", "same-output",     "several-numbers", "negative-output", "crash",
     "too-slow",       "too-much-disk"});

using Id = MistakeIn<causeIds>;

/// What was found: its id or a known mistake's, and the evidence for it.
struct Cause {
  std::string id;
  NamedTexts details;

  Cause() = default;
  explicit Cause(std::string_view id) : id(id) {}
  explicit Cause(Id cause) : id(cause.id) {}

  Cause& with(std::string_view name, std::string_view text);
  Cause& with(std::string_view name, u64 number);
};

using Causes = std::vector<Cause>;
using MaybeCause = std::optional<Cause>;

} // namespace circlework::judge
