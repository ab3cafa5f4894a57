#pragma once

#include <optional>

#include "math/big_int.hpp"
#include "problems/cinema/cinema.hpp"

// Apart from cinema.hpp, since Boost is slow to compile.
namespace circlework::cinema {

/// The first minute from t on when all halls start together, if there is one. A hall costs
/// O(log period) steps and a few passes over the result.
std::optional<BigInt> nextTogether(const Input& input);

} // namespace circlework::cinema
