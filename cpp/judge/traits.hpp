#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/guesses.hpp"

namespace circlework::judge {

/// No program is slow because of a value up to this.
inline constexpr u64 maxSmallValue = 100;

/// What a large value is lowered to.
inline constexpr u64 loweredValue = 3;
/// A longer list of numbers is no help to a reader.
inline constexpr u64 maxListed = 30;

using Lists = std::vector<std::vector<u64>>;

/// One test of counting out, played to its end.
struct Game {
  u64 n = 0;
  u64 first = 1;
  /// Who leaves on each turn.
  std::vector<u64> order = {};
  /// For sweets, a 0 or a 1 for each.
  std::string bits = {};
};

/// Plain facts about an input of one test, which may tell the runs that fail from the others.
struct Traits {
  struct Value {
    std::string_view name;
    /// Its size.
    u64 number = 0;
    bool isNegative = false;

    [[nodiscard]] i128 withSign() const { return isNegative ? -i128{number} : number; }
  };

  struct Condition {
    /// Symbols, which need no translation, or an id for the wording.
    std::string_view name;
    bool holds = false;
  };

  std::vector<Value> values;
  /// Of two that fit equally well, the earlier is reported.
  std::vector<Condition> conditions;
  /// n, if the answer is an item of a ring of n. Otherwise 0.
  u64 lap = 0;

  void add(std::string_view symbols, bool holds) { conditions.push_back({symbols, holds}); }

  template <const auto& Ids> void add(MistakeIn<Ids> worded, bool holds) { add(worded.id, holds); }
};

/// Another way to write an input. In `pattern` a digit stands for that token, from 0; a star for
/// token 3 with spaces between its characters; and a tilde for it without its first character.
struct Misreading {
  std::string_view cause;
  std::string_view pattern;
};

} // namespace circlework::judge
