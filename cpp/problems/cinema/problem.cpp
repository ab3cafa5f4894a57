#include <array>

#include "problems/cinema/cinema.hpp"

namespace circlework::cinema {
namespace {

constexpr auto limits = std::to_array<Limit>({{"period", maxPeriod}, {"t", maxT}});

Scoring scoring() {
  return {
      .seconds = 1,
      .groups = {{0, "", 1, 3},
                 {60, "a, b, t ≤ " + writeLimit(maxEarlyT), 4, 23},
                 {40, "a, b ≤ " + writeLimit(maxPeriod) + ", t ≤ " + writeLimit(maxT), 24, 43}}};
}

} // namespace

constexpr Problem problem{
    .id = "cinema", .solve = solve, .readForms = readForms, .limits = limits, .scoring = scoring};
const Registration registration(problem.id, problem);

} // namespace circlework::cinema
