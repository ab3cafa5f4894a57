#pragma once

#include <algorithm>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/integers.hpp"

namespace circlework::judge {

/// An id from a list of known mistakes. Another spelling does not compile, and the same list
/// becomes the type of the wording in TypeScript.
template <const auto& Ids> struct MistakeIn {
  std::string_view id;

  explicit consteval MistakeIn(std::string_view id) : id(id) {
    if (std::ranges::find(Ids, id) == Ids.end()) throw std::logic_error("not in the list");
  }
};

/// a / b as Python has it, which rounds only the quotient. The lowest bit breaks false ties.
inline double exactQuotient(u64 a, u64 b) {
  const u128 scaled = u128{a} << 64;
  return static_cast<double>((scaled / b) | (scaled % b != 0 ? 1U : 0U)) * 0x1p-64;
}

/// What a solution with a known mistake prints. A mistake has a guess for each way to make it.
struct Guess {
  std::string_view mistake;
  std::string output;
  /// If not, another output does not rule the mistake out.
  bool isCertain = true;
};

struct Guesses {
  std::vector<Guess> all;
  /// For those added next. Off for large inputs, where an overflow may hide another mistake.
  bool areCertain = true;
  /// Whether to add the slips that only a program can make, and not a pupil with a pencil.
  bool areForProgram = false;

  template <const auto& Ids> void add(MistakeIn<Ids> mistake, const std::string& output) {
    all.push_back({.mistake = mistake.id, .output = output, .isCertain = areCertain});
  }

  /// Printed as a signed number, since that is what a sum that went below zero shows.
  template <const auto& Ids> void add(MistakeIn<Ids> mistake, u64 output) {
    add(mistake, std::to_string(static_cast<i64>(output)));
  }
};

} // namespace circlework::judge
