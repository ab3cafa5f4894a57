#pragma once

#include <cstddef>
#include <string_view>

#include "base/error.hpp"

namespace circlework {

/// A piece of a PlainText that knows where it stands, so that an error can point at it.
struct Token {
  std::string_view source;
  std::string_view text;
  std::string_view field;

  [[nodiscard]] Token part(std::size_t from, std::size_t count = std::string_view::npos) const {
    return {.source = source, .text = text.substr(from, count), .field = field};
  }
  [[nodiscard]] Token named(std::string_view name) const {
    return {.source = source, .text = text, .field = name};
  }
  [[nodiscard]] Token trimmed() const;
  /// Up to the first line end.
  [[nodiscard]] Token line() const { return part(0, text.find('\n')); }
  [[nodiscard]] Place place() const;
  /// The text with ordinary spaces, to show or to type again.
  [[nodiscard]] std::string spelling() const;
  /// The start of the text, short enough to quote.
  [[nodiscard]] std::string excerpt() const;

  /// Throws an Error at this place with the excerpt as the detail "text".
  [[noreturn]] void fail(Code code, std::string_view reason, NamedTexts details = {}) const;

  /// Cuts the first `count` bytes off and returns them.
  Token take(std::size_t count) {
    const Token head = part(0, count);
    text.remove_prefix(head.text.size());
    return head;
  }
};

} // namespace circlework
