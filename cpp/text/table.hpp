#pragma once

#include <optional>
#include <span>
#include <vector>

#include "text/record.hpp"

namespace circlework {

/// Judge text under a header row, such as "k;n;s", that names its columns.
class Table {
public:
  /// The label of a column of answers.
  static constexpr std::string_view output = "output";

  /// If the text has a header row that names one of `slots`, removes it with the titles above it.
  static std::optional<Table> take(Token& rest, std::span<const Slot> slots);

  [[nodiscard]] bool names(std::string_view label) const;

  /// The slots in the order of the columns. Throws unless the header names each value once.
  [[nodiscard]] std::vector<Slot> arrange(std::span<const Slot> slots) const;

  /// Whether the header's comma, semicolon or tab cuts the next line into cells too.
  [[nodiscard]] bool cutsRow(const Token& rest) const;

  /// Removes that line. A cell is read as a field is, so 1 500 is one number there.
  Record takeRow(Token& rest, std::span<const Slot> columns) const;

  /// A column of remarks is ignored, but one of numbers may be meant as input.
  void refuseUnknownNumbers(const Record& row, std::span<const Slot> columns,
                            std::span<const Slot> slots) const;

private:
  /// Throws if it cannot be decoded.
  [[nodiscard]] Token nameOf(const Slot& column) const;

  std::vector<Token> names_;
  char delimiter_ = ' ';
};

} // namespace circlework
