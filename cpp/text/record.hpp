#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "text/token.hpp"

namespace circlework {

enum class Kind : u8 { number, bits, list };

/// A value that a problem's judge text holds.
struct Slot {
  static constexpr int optional = -1;

  std::string_view label;
  /// Which value it is, from 0. Slots that share a position are alternatives; an unlabelled value
  /// goes to the first of them.
  int position = 0;
  Kind kind = Kind::number;
};

/// The values of one test, by label.
class Record {
public:
  struct Value {
    Token token;
    int position = 0;
    u64 number = 0;
  };

  void add(const Value& value) { values_.push_back(value); }

  [[nodiscard]] bool has(std::string_view label) const { return find(label) != nullptr; }
  [[nodiscard]] bool fills(const Slot& slot) const {
    return slot.position == Slot::optional
               ? has(slot.label)
               : std::ranges::find(values_, slot.position, &Value::position) != values_.end();
  }

  /// These two need has(label).
  [[nodiscard]] const Token& token(std::string_view label) const { return find(label)->token; }
  [[nodiscard]] u64 number(std::string_view label) const { return find(label)->number; }

  /// Each label with its value as it was spelled.
  [[nodiscard]] NamedTexts spellings() const {
    NamedTexts texts;
    for (const Value& value : values_) texts.emplace_back(value.token.field, value.token.text);
    return texts;
  }

  /// Runs `use`; if that objects to one of these values, adds its place to the error.
  void locating(const auto& use) const {
    try {
      use();
    } catch (Error& error) {
      if (error.place.line == 0 && has(error.field)) error.place = token(error.field).place();
      throw;
    }
  }

private:
  [[nodiscard]] const Value* find(std::string_view label) const {
    for (const Value& value : values_) {
      if (value.token.field == label) return &value;
    }
    return nullptr;
  }

  std::vector<Value> values_;
};

} // namespace circlework
