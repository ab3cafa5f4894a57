#include "problems/wheel/wheel.hpp"

namespace circlework::wheel {

Facts facts(const Input& input) {
  const auto [n, k, s] = input;
  requireBolt(n, "s", s);
  const Walk walk = walkFrom(n, k, s);
  return {.stride = walk.stride(),
          .divisor = walk.cycles(),
          .reached = n / walk.cycles(),
          .afterLock = walk.at(1),
          .outsideOriginal = isOutsideOriginal(input)};
}

Frame frame(u64 n, u64 k, u64 start, u64 turn, u64 focus, Work& work) {
  const Walk walk = walkFrom(n, k, start);
  requireBetween("turn", turn, 0, n / walk.cycles());
  // The first bolt is tightened on turn 1, with no move.
  TurnAccount account = walk.account(turn > 0 ? turn - 1 : 0, true, work);
  account.counted = Counted::passed;
  if (turn > 1) account.count = {.laps = k / n, .lapSize = n, .rest = k % n};
  if (turn == 0) {
    account.path.clear();
    account.doneAmongFirst = [](std::span<const u64> bounds) {
      return std::vector<u64>(bounds.size());
    };
  }
  return frameOf(account, focus);
}

} // namespace circlework::wheel
