#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "text/record.hpp"
#include "text/sample.hpp"
#include "text/separators.hpp"
#include "text/table.hpp"

namespace circlework {

/// Reads judge text one test at a time. Copy it to look ahead.
class JudgeReader {
public:
  /// `slots` are the values of a test.
  JudgeReader(Token text, std::span<const Slot> slots);

  /// The next test; labelled values may come in any order.
  Record read();

  /// Values that are not a test, such as the number of tests.
  Record read(std::span<const Slot> slots);

  /// read, and then expectEnd.
  Record readAll();

  /// Whether the text has a header row, and a row under it for each test.
  [[nodiscard]] bool isTable() const { return table_.has_value(); }
  [[nodiscard]] bool hasColumn(std::string_view label) const {
    return table_ && table_->names(label);
  }

  [[nodiscard]] bool atEnd() const;

  /// Throws unless only the output is left. `moreTests` is the reason if further tests are.
  void expectEnd(std::string_view moreTests = "second-test");

  /// After expectEnd: the answers that came with the text, one to a line.
  [[nodiscard]] const std::string& statedOutput() const { return statedOutput_; }

  struct SkippedValue {
    std::string label;
    bool startsLine = false;
  };
  /// Passes over the next value without judging it. Returns nothing at the end of the text.
  std::optional<SkippedValue> skip();

private:
  Token takeSeparator();
  Token takeValue(Kind kind);
  void readValue(std::span<const Slot> slots, int position, Record& record);
  void takeOutputColumn();
  void noteOutput(const Token& output, std::size_t tests);
  [[nodiscard]] bool testsFollow() const;

  std::span<const Slot> slots_;
  std::optional<Table> table_;
  std::vector<Slot> columns_;
  Sample sample_;
  Token rest_;
  Token previous_;
  bool previousLabelled_ = false;
  Separators separators_;
  std::size_t tests_ = 0;
  std::string statedOutput_;
};

} // namespace circlework
