#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/integers.hpp"

namespace circlework {

enum class Code : u8 { syntax, outOfRange, noSolution, tooLarge };

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

/// A line and a column in characters, both from 1. Line 0 means that there is no text to point at.
struct Place {
  std::size_t line = 0;
  std::size_t column = 0;
};

/// What went wrong, without wording: `reason` names a message in web/i18n and `details` fill it in.
struct Error {
  Code code;
  std::string reason;
  std::string field;
  NamedTexts details;
  Place place;

  Error(Code code, std::string_view reason, std::string_view field, NamedTexts details = {},
        Place place = {});
};

void requireBetween(std::string_view field, u64 value, u64 min, u64 max = maxU64);

} // namespace circlework
