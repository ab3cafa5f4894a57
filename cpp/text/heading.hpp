#pragma once

#include "text/token.hpp"

namespace circlework {

/// The words that get copied with a sample, such as "Sample Input 1" or "Выходные данные".
struct Heading {
  /// With the white space after it. Empty if there is no heading.
  Token token;
  bool namesInput = false;
  bool namesOutput = false;
};

/// Removes a heading from the front of `rest`. Words on a line of their own that could not be
/// decoded are one too.
Heading takeHeading(Token& rest);

} // namespace circlework
