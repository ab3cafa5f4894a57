#include <array>

#include "problems/cinema/judging.hpp"
#include "problems/cinema/solve.hpp"
#include "problems/josephus/judging.hpp"
#include "problems/josephus/solve.hpp"
#include "problems/problem.hpp"
#include "problems/sweets/judging.hpp"
#include "problems/sweets/solve.hpp"
#include "problems/wheel/judging.hpp"
#include "problems/wheel/solve.hpp"

namespace circlework {
namespace {

constexpr std::array problems = std::to_array<Problem>({
    {"wheel", wheel::solve, wheel::readForms, &wheel::rules},
    {"cinema", cinema::solve, cinema::readForms, &cinema::rules},
    {"sweets", sweets::solve, sweets::readForms, &sweets::rules},
    {"josephus", josephus::solve, josephus::readForms, &josephus::rules},
});

} // namespace

const Problem& findProblem(const Token& id) {
  std::string known;
  for (const Problem& problem : problems) {
    if (problem.id == id.text) return problem;
    known.append(known.empty() ? "" : ", ").append(problem.id);
  }
  throw Error(Code::syntax, "unknown-problem", id.field,
              {{"text", id.excerpt()}, {"problems", known}});
}

} // namespace circlework
