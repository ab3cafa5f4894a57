#include <array>

#include "problems/sweets/sweets.hpp"

namespace circlework::sweets {
namespace {

constexpr auto limits = std::to_array<Limit>({{"sweets", maxSweets}});

Scoring scoring() {
  return {.seconds = 3,
          .groups = {{0, "", 1, 1}, {100, "1 ≤ k ≤ n, Σn ≤ " + writeLimit(maxSweets), 2, 15}}};
}

} // namespace

constexpr Problem problem{
    .id = "sweets", .solve = solve, .readForms = readForms, .limits = limits, .scoring = scoring};
const Registration registration(problem.id, problem);

} // namespace circlework::sweets
