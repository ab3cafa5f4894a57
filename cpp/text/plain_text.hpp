#pragma once

#include <string>
#include <string_view>

#include "text/token.hpp"

namespace circlework {

inline constexpr std::size_t maxTextBytes = std::size_t{32} << 20;

void requireTextSize(std::string_view field, std::size_t bytes);

/// What someone typed, with look-alikes folded so that the parsers meet two kinds of space and
/// one kind of line end, dash, quote and multiplication sign. Lines and visible columns stay as
/// they were.
class PlainText {
public:
  PlainText(std::string_view field, std::string utf8);

  /// The whole text; valid while this object lives.
  [[nodiscard]] Token all() const { return {.source = text_, .text = text_, .field = field_}; }

private:
  std::string field_;
  std::string text_;
};

} // namespace circlework
