#pragma once

#include "judge/cases.hpp"
#include "judge/cause.hpp"

namespace circlework::judge {

/// `condition`: the one that best separates the runs that fail from those that pass, if any does.
/// With `mayBeLoose`, up to half of the runs on the failing side may pass. None on the other fails.
Finding findCondition(Cases cases, bool mayBeLoose);

} // namespace circlework::judge
