#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "text/token.hpp"

namespace circlework {

/// An aside is a column of a table that is not input, such as the answer.
enum class Kind : u8 { number, word, bits, list, aside };

/// A value that a problem's judge text holds.
struct Slot {
  /// These two have no position, so they need their label.
  static constexpr int optional = -1;
  static constexpr int required = -2;

  std::string_view label;
  /// Which value it is, from 0. Slots that share a position are alternatives; an unlabelled value
  /// goes to the first of them.
  int position = 0;
  Kind kind = Kind::number;
};

inline const Slot* slotLabelled(std::span<const Slot> slots, std::string_view label) {
  const auto slot = std::ranges::find(slots, label, &Slot::label);
  return slot == slots.end() ? nullptr : &*slot;
}

[[noreturn]] inline void refuseLabel(const Token& label, std::span<const Slot> slots,
                                     std::string_view reason = "unknown-label") {
  std::string labels;
  for (const Slot& slot : slots) labels.append(labels.empty() ? "" : ", ").append(slot.label);
  label.fail(Code::syntax, reason, {{"labels", labels}});
}

/// The values of one test, by label.
class Record {
public:
  struct Value {
    Token token;
    Slot slot;
    u64 number = 0;
  };

  void add(const Value& value) { values_.push_back(value); }

  [[nodiscard]] bool has(std::string_view label) const { return find(label) != nullptr; }
  [[nodiscard]] bool fills(const Slot& slot) const {
    return slot.position < 0
               ? has(slot.label)
               : std::ranges::any_of(
                     values_,
                     [&](const Value& value) { return value.slot.position == slot.position; });
  }

  /// These two need has(label).
  [[nodiscard]] const Token& token(std::string_view label) const { return find(label)->token; }
  [[nodiscard]] u64 number(std::string_view label) const { return find(label)->number; }

  /// Each label with its value as it was spelled.
  [[nodiscard]] NamedTexts spellings() const {
    NamedTexts texts;
    for (const auto& [token, slot, number] : values_) {
      if (slot.kind != Kind::aside) texts.emplace_back(slot.label, token.spelling());
    }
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
