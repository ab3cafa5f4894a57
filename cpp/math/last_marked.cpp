#include "math/last_marked.hpp"

#include <algorithm>

#include "math/arc_circle.hpp"
#include "math/count_down.hpp"
#include "math/leaving_order.hpp"
#include "math/nth_leaver.hpp"
#include "math/ranges.hpp"
#include "math/rank_stream.hpp"

namespace circlework {
namespace {

/// The share of a job's steps that is bet on searching from the end.
constexpr double searchShare = 0.125;

/// The tree takes over at the size where a lap, which visits every arc to remove a k-th of the
/// circle, costs more than looking up those people one by one.
u64 treeFrom(u64 k, std::size_t arcs) {
  const double size =
      static_cast<double>(k) * static_cast<double>(arcs) / ArcCircle::treeSteps(arcs);
  return static_cast<u64>(std::min<double>(size, RankStream::maxPeople));
}

u64 lapsInStretch(const ArcCircle& circle) { return (stretch / circle.arcCount()) + 1; }

/// The steps to bet on a search from the end: none unless it is likely to win.
double searchBudget(CountingOut game, u64 marked, double steps) {
  const double likelyTries = static_cast<double>(game.n) / static_cast<double>(marked);
  const double budget = steps * searchShare;
  return likelyTries * nthLeaverSteps(game, game.n) <= budget ? budget : 0;
}

std::optional<u64> searchRanges(CountingOut game, std::span<const Range> marked, double budget,
                                Work& work) {
  return searchFromTheEnd(game, [&](u64 person) { return contains(marked, person); }, budget, work);
}

u32 markOf(char flag) { return static_cast<u32>(flag - '0'); }

[[gnu::noinline]] u32 countFlags(std::string_view flags) {
  u32 count = 0;
  for (const char flag : flags) count += markOf(flag);
  return count;
}

} // namespace

std::optional<u64> searchFromTheEnd(CountingOut game, const std::function<bool(u64)>& isMarked,
                                    double budget, Work& work) {
  for (u64 turn = game.n; turn > 0; --turn) {
    budget -= nthLeaverSteps(game, turn);
    if (budget < 0) break;
    if (isMarked(nthLeaver(game, turn, work))) return turn;
  }
  return std::nullopt;
}

double lastMarkedSteps(CountingOut game, std::size_t ranges) {
  const std::size_t arcs = (2 * ranges) + 1;
  const u64 size = std::min(game.n, treeFrom(game.k, arcs));
  return (lapsUntil(game, size) * static_cast<double>(arcs)) +
         (static_cast<double>(size) * ArcCircle::treeSteps(arcs));
}

u64 lastMarkedTurn(CountingOut game, std::span<const Range> marked, Work& work) {
  const u64 count = countNumbers(marked);
  if (count == game.n) return game.n;
  const double budget = searchBudget(game, count, lastMarkedSteps(game, marked.size()));
  if (const auto turn = searchRanges(game, marked, budget, work)) return *turn;

  ArcCircle circle(game, marked);
  while (circle.left() > treeFrom(game.k, circle.arcCount())) {
    const u64 laps = lapsInStretch(circle);
    work.advance(static_cast<double>(laps * circle.arcCount()));
    if (const auto turn = circle.playLaps(laps)) return *turn;
  }
  return circle.playByTree(work);
}

std::optional<u64> tryLastMarkedTurn(CountingOut game, std::span<const Range> marked,
                                     double& budget) {
  Work unreported;
  const double bet = searchBudget(game, countNumbers(marked), budget);
  budget -= bet;
  if (const auto turn = searchRanges(game, marked, bet, unreported)) return turn;

  ArcCircle circle(game, marked);
  // Starting small keeps an early answer from using up a budget that other tries share.
  for (u64 laps = 1; budget > 0; laps = std::min(2 * laps, lapsInStretch(circle))) {
    budget -= static_cast<double>(laps * circle.arcCount());
    if (const auto turn = circle.playLaps(laps)) return turn;
  }
  return std::nullopt;
}

u64 lastFlaggedTurn(CountingOut game, std::string_view flags, Work& work) {
  u32 flaggedLeft = 0;
  for (std::size_t from = 0; from < flags.size(); from += stretch) {
    flaggedLeft += countFlags(flags.substr(from, stretch));
  }
  const double budget = searchBudget(game, flaggedLeft, leavingOrderSteps(game));
  const auto isFlagged = [&](u64 person) { return flags[person - 1] == '1'; };
  if (const auto turn = searchFromTheEnd(game, isFlagged, budget, work)) return *turn;

  u64 turn = 0;
  const auto countBatch = [&](std::span<const u32> people) {
    turn +=
        countDown(people, flaggedLeft, [flags](u32 person) { return markOf(flags[person - 1]); });
    return flaggedLeft > 0;
  };
  leavingOrder(game, countBatch, work);
  return turn;
}

} // namespace circlework
