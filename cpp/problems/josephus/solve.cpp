#include "problems/josephus/josephus.hpp"

#include "ring/counting_ring.hpp"

namespace circlework::josephus {

u64 survivor(CountingOut game, Work& work) { return nth(game, game.n, work); }

u64 nth(CountingOut game, u64 m, Work& work) {
  requireGame(game);
  requireBetween("m", m, 1, game.n);
  return CountingRing(game.n, game.k).itemOn(m, work);
}

u64 turnOf(CountingOut game, u64 person, Work& work) {
  requireGame(game);
  requireBetween("person", person, 1, game.n);
  return CountingRing(game.n, game.k).turnOf(person, work);
}

std::string solve(const Token& text, Work& work) {
  return std::to_string(survivor(readInput(text), work)) + '\n';
}

} // namespace circlework::josephus
