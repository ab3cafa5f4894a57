#pragma once

#include <optional>

#include "math/big_int.hpp"
#include "problems/cinema/input.hpp"

namespace circlework::cinema {

/// The minutes from t until this hall starts a film. O(1).
u64 waitFor(Hall hall, u64 t);

/// The minutes from t until any hall does. O(halls).
u64 wait(const Input& input);

/// The first minute from t on when all halls start together, if there is one. A hall costs
/// O(log period) steps and a few passes over the result.
std::optional<BigInt> nextTogether(const Input& input);

std::string solve(const Token& text, Work& work);

} // namespace circlework::cinema
