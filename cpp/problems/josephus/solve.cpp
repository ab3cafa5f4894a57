#include "problems/josephus/josephus.hpp"

#include <array>

#include "math/last_marked.hpp"
#include "math/nth_leaver.hpp"

namespace circlework::josephus {

u64 survivor(CountingOut game, Work& work) { return nth(game, game.n, work); }

u64 nth(CountingOut game, u64 m, Work& work) {
  requireGame(game);
  requireBetween("m", m, 1, game.n);
  work.begin(game.k, [&](u64 k) { return nthLeaverSteps({.n = game.n, .k = k}, m); });
  return nthLeaver(game, m, work);
}

u64 turnOf(CountingOut game, u64 person, Work& work) {
  requireGame(game);
  requireBetween("person", person, 1, game.n);
  const std::array marked{Range{.first = person, .last = person}};
  const auto stepsFor = [&](u64 k) { return lastMarkedSteps({.n = game.n, .k = k}, 1, 1); };
  if (!work.allows(stepsFor(game.k).worst)) {
    double budget = Work::earlyTry;
    if (const auto turn = tryLastMarkedTurn(game, marked, budget)) return *turn;
  }
  work.begin(game.k, stepsFor);
  return lastMarkedTurn(game, marked, work);
}

void order(CountingOut game, const LeaverSink& sink, Work& work) {
  requireGame(game);
  if (game.n > maxOrderPeople) {
    throw Error(Code::tooLarge, "order-too-long", "n", {{"limit", std::to_string(maxOrderPeople)}});
  }
  work.begin(game.k, [&](u64 k) { return leavingOrderSteps({.n = game.n, .k = k}); });
  leavingOrder(game, sink, work);
}

std::string solve(const Token& text, Work& work) {
  return std::to_string(survivor(readInput(text), work)) + '\n';
}

} // namespace circlework::josephus
