#pragma once

#include <array>
#include <optional>

#include "base/error.hpp"
#include "judge/guesses.hpp"

namespace circlework::judge {

/// What experiments can show of any program. web/judge/cause-words.ts words each.
inline constexpr auto causeIds = std::to_array<std::string_view>(
    {"input-layout", "input-order", "no-test-count", "spaced-digits", "extra-text", "no-output",
     "too-much-output", "between-tests", "condition", "shifted-value", "constant-error",
     "same-output", "negative-output", "crash", "too-slow"});

/// One finding: its id or a known mistake's, and the evidence for it.
struct Cause {
  std::string id;
  NamedTexts details;
};

using Causes = std::vector<Cause>;
using Finding = std::optional<Cause>;

inline Cause found(MistakeIn<causeIds> cause, NamedTexts details = {}) {
  return {.id = std::string(cause.id), .details = std::move(details)};
}

using Id = MistakeIn<causeIds>;

} // namespace circlework::judge
