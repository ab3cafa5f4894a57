#include <array>

#include "problems/wheel/wheel.hpp"

namespace circlework::wheel {
namespace {

constexpr auto limits = std::to_array<Limit>({{"least", minBolts}, {"most", maxValue}});

Scoring scoring() {
  const auto upTo = [](u64 max) { return "n, k ≤ " + writeLimit(max); };
  return {.seconds = 1,
          .groups = {{0, "", 1, 1},
                     {20, upTo(maxSmall), 2, 10},
                     {20, upTo(maxMedium), 11, 20},
                     {60, upTo(maxValue), 21, 30}}};
}

} // namespace

constexpr Problem problem{
    .id = "wheel", .solve = solve, .readForms = readForms, .limits = limits, .scoring = scoring};
const Registration registration(problem.id, problem);

} // namespace circlework::wheel
