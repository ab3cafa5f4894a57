#pragma once

#include <optional>

#include "text/token.hpp"

namespace circlework {

/// What has stood between the values of one test. A bare comma, or a no-break space before three
/// digits, may be inside a number, so each separates only where nothing else does.
class Separators {
public:
  /// `isVouchedFor`: a later value will show whether the numbers on a line were read rightly.
  explicit Separators(bool isVouchedFor = false) : isVouchedFor_(isVouchedFor) {}

  /// These two throw once the text is ambiguous. A gap is named after the value before it.
  void add(const Token& gap);
  void addLabel();

  /// Whether some values share a line and some do not, with nothing to vouch for them.
  [[nodiscard]] bool areRagged() const { return hasLineEnd_ && hasOther_ && !isVouchedFor_; }

private:
  void refuseMixed() const;

  bool isVouchedFor_;
  std::optional<Token> bareComma_;
  std::optional<Token> groupedDigits_;
  bool hasNoBreakSpace_ = false;
  bool hasLineEnd_ = false;
  bool hasOther_ = false;
};

} // namespace circlework
