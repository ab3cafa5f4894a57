#pragma once

#include <optional>
#include <span>

#include "text/record.hpp"

namespace circlework {

/// Reads judge text one test at a time. Copy it to look ahead.
class JudgeReader {
public:
  explicit JudgeReader(const Token& text);

  /// The next value for every position; labelled values may come in any order.
  Record read(std::span<const Slot> slots);

  /// read, and then expectEnd.
  Record readAll(std::span<const Slot> slots);

  [[nodiscard]] bool atEnd() const;
  void expectEnd();

  struct SkippedValue {
    std::string label;
    bool startsLine = false;
  };
  /// Passes over the next value without judging it. Returns nothing at the end of the text.
  std::optional<SkippedValue> skip(std::span<const Slot> slots);

private:
  Token takeSeparator();
  Token takeValue(Kind kind);
  void readValue(std::span<const Slot> slots, int position, Record& record);

  Token rest_;
  Token previous_;
  bool previousLabelled_ = false;
  std::optional<Token> tightComma_;
  bool otherSeparator_ = false;
};

} // namespace circlework
