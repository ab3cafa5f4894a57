#include "problems/ring/ring.hpp"

namespace circlework::ring {

constexpr Problem problem{.id = "ring", .solve = solve, .readForms = readForms};
const Registration registration(problem.id, problem);

} // namespace circlework::ring
