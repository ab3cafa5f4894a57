#include "text/separators.hpp"

#include "text/scan.hpp"
#include "text/tokenizer.hpp"

namespace circlework {

void Separators::add(const Token& gap) {
  if (gap.text.find('\n') != std::string_view::npos) {
    hasLineEnd_ = true;
  } else if (gap.text.ends_with(',')) {
    if (!bareComma_) bareComma_ = gap;
  } else if (gap.text.find_first_not_of(noBreakSpace) == std::string_view::npos) {
    hasNoBreakSpace_ = true;
    if (!groupedDigits_) groupedDigits_ = groupsRound(gap);
  } else {
    hasOther_ = true;
  }
  refuseMixed();
}

void Separators::addLabel() {
  hasOther_ = true;
  refuseMixed();
}

void Separators::refuseMixed() const {
  if (groupedDigits_ && (hasOther_ || bareComma_ || (hasLineEnd_ && !isVouchedFor_))) {
    groupedDigits_->fail(Code::syntax, "split-thousands");
  }
  if (bareComma_ && (hasOther_ || hasNoBreakSpace_ || hasLineEnd_)) {
    bareComma_->fail(Code::syntax, "ambiguous-comma");
  }
}

} // namespace circlework
