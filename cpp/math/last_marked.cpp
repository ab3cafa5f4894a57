#include "math/last_marked.hpp"

#include <algorithm>
#include <numbers>

#include "base/ranges.hpp"
#include "math/arc_circle.hpp"
#include "math/count_down.hpp"
#include "math/leaving_order.hpp"
#include "math/leaving_turn.hpp"
#include "math/nth_leaver.hpp"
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

// Likely figures take the people who stay late for a random sample, and hold nine times in ten.

/// One of this many of the last to leave is marked.
double likelyTries(CountingOut game, u64 marked) {
  const double share = static_cast<double>(marked) / static_cast<double>(game.n);
  return std::max(1.0, std::ceil(std::log(0.1) / std::log1p(-share)));
}

double searchSteps(CountingOut game, u64 marked) {
  return likelyTries(game, marked) * nthLeaverSteps(game, game.n);
}

/// A play from the start, until only `left` remain.
double playSteps(CountingOut game, std::size_t ranges, u64 left) {
  const std::size_t arcs = (2 * ranges) + 1;
  const u64 size = std::clamp(treeFrom(game.k, arcs), left, game.n);
  return (lapsUntil(game, size) * static_cast<double>(arcs)) +
         (static_cast<double>(size - left + 1) * ArcCircle::treeSteps(arcs));
}

[[clang::minsize]] Estimate playEstimate(CountingOut game, u64 marked, std::size_t ranges) {
  const auto untilShareIsLeft = [&](std::size_t played, double share) {
    const auto left = static_cast<u64>(share * static_cast<double>(game.n));
    return playSteps(game, played, std::max<u64>(left, 1));
  };
  const auto count = static_cast<double>(marked);
  const double leftAtTheEnd = -std::expm1(std::log(0.9) / count);
  // A range costs nothing once it is empty, and short ones empty long before the end.
  const double leftAsRangesEmpty = static_cast<double>(ranges) / count / std::numbers::e;
  const double likely =
      std::min(untilShareIsLeft(ranges, leftAtTheEnd),
               untilShareIsLeft(ranges, leftAsRangesEmpty) + untilShareIsLeft(1, leftAtTheEnd));
  return {likely, playSteps(game, ranges, 1)};
}

/// The steps to bet on a search from the end: none unless it is likely to beat the play, and all
/// there are if the play might not fit.
double searchBudget(double search, Estimate play, const Work& work) {
  if (search > play.likely) return 0;
  return work.allows(play.worst) ? std::max(search, play.worst * searchShare) : play.worst;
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

[[clang::minsize]] Estimate lastMarkedSteps(CountingOut game, u64 marked, std::size_t ranges) {
  if (marked == game.n) return {};
  if (marked == 1) {
    return {nthLeaverSteps(game, game.n - (game.n / 10)), nthLeaverSteps(game, game.n)};
  }
  const Estimate play = playEstimate(game, marked, ranges);
  return {std::min(play.likely, searchSteps(game, marked)), play.worst};
}

[[clang::minsize]] u64 lastMarkedTurn(CountingOut game, std::span<const Range> marked, Work& work) {
  const u64 count = countNumbers(marked);
  if (count == game.n) return game.n;
  if (count == 1) return leavingTurn(game, marked.front().first, work);
  const Estimate play = playEstimate(game, count, marked.size());
  const auto isMarked = [&](u64 person) { return contains(marked, person); };
  const auto search = [&](double budget) { return searchFromTheEnd(game, isMarked, budget, work); };
  if (const auto turn = search(searchBudget(searchSteps(game, count), play, work))) return *turn;

  // A play that outlasts its likely cost suggests that one of the very last to leave is marked.
  double patience = std::max(play.likely, nthLeaverSteps(game, game.n));
  double played = 0;
  ArcCircle circle(game, marked);
  while (circle.left() > treeFrom(game.k, circle.arcCount())) {
    const u64 laps = lapsInStretch(circle);
    const auto steps = static_cast<double>(laps * circle.arcCount());
    work.advance(steps);
    if (const auto turn = circle.playLaps(laps)) return *turn;
    played += steps;
    if (play.worst <= Work::limit || played < patience) continue;
    if (const auto turn = search(patience)) return *turn;
    patience *= 2;
  }
  return circle.playByTree(work);
}

[[clang::minsize]] std::optional<u64>
tryLastMarkedTurn(CountingOut game, std::span<const Range> marked, double& budget) {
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
  const double budget = searchBudget(searchSteps(game, flaggedLeft), leavingOrderSteps(game), work);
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
