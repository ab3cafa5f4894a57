#include "problems/ring/ring.hpp"

namespace circlework::ring {

std::optional<u64> movesTo(const Course& course, u64 to) {
  const Walk walk(course);
  course.ring.require("to", to);
  const std::optional<u128> moves = walk.movesTo(to);
  if (moves > maxU64) throw Error(Code::tooLarge, "too-many-moves", "to");
  return moves;
}

u64 leaver(const Course& course, std::string_view field, u64 turn, Work& work) {
  const CountingRing ring(course);
  requireBetween(field, turn, 1, ring.size());
  work.blameSteps();
  return ring.itemOn(turn, work);
}

u64 turnOf(const Course& course, u64 to, Work& work) {
  const CountingRing ring(course);
  course.ring.require("to", to);
  work.blameSteps();
  return ring.turnOf(to, work);
}

std::string solve(const Token& text, Work& work) {
  const auto [course, countsOut, moves, to] = readInput(text);
  std::optional<u64> answer;
  if (countsOut) answer = leaver(course, "moves", moves.value_or(course.ring.n), work);
  else if (moves) answer = Walk(course).at(*moves);
  else if (to) answer = movesTo(course, *to);
  return (answer ? std::to_string(*answer) : "-1") + '\n';
}

} // namespace circlework::ring
