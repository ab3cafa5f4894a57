#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/guesses.hpp"

namespace circlework::judge {

/// No program is slow because of a value up to this.
inline constexpr u64 maxSmallValue = 100;

/// Plain facts about an input of one test, which may tell the runs that fail from the others.
struct Traits {
  struct Value {
    std::string_view name;
    u64 number = 0;
    /// The input with this value made small, and the others changed as little as they can be.
    std::string lowered;
  };

  struct Condition {
    /// Symbols, which need no translation, or an id for the wording.
    std::string_view name;
    bool holds = false;
  };

  std::vector<Value> values;
  /// Of two that fit equally well, the earlier is reported.
  std::vector<Condition> conditions;

  void add(std::string_view symbols, bool holds) { conditions.push_back({symbols, holds}); }

  template <const auto& Ids> void add(MistakeIn<Ids> worded, bool holds) { add(worded.id, holds); }
};

/// Another way to write an input. In `pattern` a digit stands for that token, from 0, and a star
/// for the last one with spaces between its characters.
struct Misreading {
  std::string_view cause;
  std::string_view pattern;
};

} // namespace circlework::judge
