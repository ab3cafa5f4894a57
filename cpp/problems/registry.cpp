#include <array>

#include "problems/cinema/solve.hpp"
#include "problems/josephus/solve.hpp"
#include "problems/problem.hpp"
#include "problems/sweets/solve.hpp"
#include "problems/wheel/solve.hpp"

namespace circlework {
namespace {

constexpr std::array problems = std::to_array<Problem>({
    {"wheel", wheel::solve, wheel::readForms},
    {"cinema", cinema::solve, cinema::readForms},
    {"sweets", sweets::solve, sweets::readForms},
    {"josephus", josephus::solve, josephus::readForms},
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
