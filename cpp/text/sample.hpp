#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/record.hpp"

namespace circlework {

/// Judge text cut at its headings. A part that the text lacks is empty.
struct Sample {
  Token values;
  Token outputHeading;
  /// Both headings came first, as in a table, so the output is at the end of `values`.
  bool isSideBySide = false;
  Token output;
  /// The heading of a further sample.
  Token next;
};

/// Throws if there is an output alone, or an undecodable character among the values.
Sample cutSample(Token text, std::span<const Slot> slots);

/// Cuts off the text up to the heading of a further sample, or all of it.
Token takeSample(Token& text);

/// The numbers that an output section starts with. Whatever else it holds is no error.
std::vector<std::string> statedAnswers(Token output, std::size_t tests);

} // namespace circlework
