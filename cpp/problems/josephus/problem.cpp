#include "problems/josephus/josephus.hpp"

namespace circlework::josephus {
namespace {

Scoring scoring() {
  return {.seconds = 1,
          .groups = {{0, "", 1, 1},
                     {40, "n ≤ 1000", 2, 13},
                     {60, "n ≤ " + writeLimit(maxN) + ", k ≤ " + writeLimit(maxK), 14, 21}}};
}

} // namespace

constexpr Problem problem{
    .id = "josephus", .solve = solve, .readForms = readForms, .scoring = scoring};
const Registration registration(problem.id, problem);

} // namespace circlework::josephus
