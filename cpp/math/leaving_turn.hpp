#pragma once

#include "base/work.hpp"
#include "math/counting_out.hpp"

namespace circlework {

/// The turn on which a person from 1 to n leaves. It undoes nthLeaver, in as many steps.
u64 leavingTurn(CountingOut game, u64 person, Work& work);

} // namespace circlework
