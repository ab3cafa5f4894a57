#pragma once

#include "judge/cases.hpp"
#include "judge/cause.hpp"

namespace circlework::judge {

struct Latitude {
  /// Some of the runs on the failing side may pass. None on the other side ever
  /// fails.
  bool mayBeLoose = false;
  /// The condition may hold for the runs that pass, and not for those that fail.
  bool mayBeOfPasses = false;
  /// A bound may be named though the number just outside it has not been tried.
  bool mayHaveGap = false;
};

/// `condition`: the one that best separates the runs that fail from those that pass, if any does.
MaybeCause findCondition(Cases cases, Latitude latitude);

} // namespace circlework::judge
