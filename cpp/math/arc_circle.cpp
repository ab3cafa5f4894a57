#include "math/arc_circle.hpp"

#include <algorithm>
#include <utility>

#include "base/ranges.hpp"
#include "math/count_down.hpp"
#include "math/count_tree.hpp"
#include "math/divide.hpp"
#include "math/modular.hpp"
#include "math/rank_stream.hpp"

namespace circlework {

[[clang::minsize]] ArcCircle::ArcCircle(CountingOut game, std::span<const Range> marked)
    : game_(game), left_(game.n), markedLeft_(countNumbers(marked)), skip_(game.k - 1) {
  u64 covered = 0;
  for (const Range& range : marked) {
    arcs_.push_back({.size = range.first - 1 - covered, .marked = false});
    arcs_.push_back({.size = range.last - range.first + 1, .marked = true});
    covered = range.last;
  }
  arcs_.push_back({.size = game.n - covered, .marked = false});
  dropEmptyArcs();
}

void ArcCircle::dropEmptyArcs() {
  std::size_t kept = 0;
  for (const Arc arc : arcs_) {
    if (arc.size == 0) continue;
    if (kept > 0 && arcs_[kept - 1].marked == arc.marked) arcs_[kept - 1].size += arc.size;
    else arcs_[kept++] = arc;
  }
  arcs_.resize(kept);
}

[[gnu::noinline]] std::optional<u64> ArcCircle::playLaps(u64 laps) {
  const u64 k = game_.k;
  for (; laps > 0; --laps) {
    if (markedLeft_ == left_) return game_.n;
    // Locals, or every store to an arc would reload the members.
    u64 left = left_;
    u64 markedLeft = markedLeft_;
    // Passes over laps on which nobody leaves.
    u64 skip = skip_ < left ? skip_ : divide(skip_, left).remainder;
    std::size_t empty = 0;
    for (Arc& arc : arcs_) {
      // The division does not wait for `skip`, so those of neighbouring arcs overlap.
      const auto [rounds, spare] =
          arc.size < k ? Division{.quotient = 0, .remainder = arc.size} : divide(arc.size, k);
      const u64 leavers = rounds + (skip < spare ? 1 : 0);
      skip = subtractMod(skip, spare, k);
      arc.size -= leavers;
      left -= leavers;
      markedLeft -= arc.marked ? leavers : 0;
      if (markedLeft == 0) return game_.n - left;
      empty += arc.size == 0 ? 1 : 0;
    }
    left_ = left;
    markedLeft_ = markedLeft;
    skip_ = skip;
    if (empty > arcs_.size() / 16) dropEmptyArcs(); // which costs more than a lap
  }
  return std::nullopt;
}

u64 ArcCircle::playByTree(Work& work) {
  std::vector<u32> sizes;
  sizes.reserve(arcs_.size());
  for (const Arc& arc : arcs_) sizes.push_back(static_cast<u32>(arc.size));
  // Marked and unmarked arcs alternate.
  const auto markOf = [first = arcs_[0].marked ? 1U : 0U](Search found) {
    return (found.place + first) & 1U;
  };
  CountTree tree(std::move(sizes));
  const u64 saysOne = subtractMod(skip_ % left_, (game_.k - 1) % left_, left_);
  RankStream stream(static_cast<u32>(left_), game_.k, static_cast<u32>(saysOne));

  std::vector<Search> batch;
  u64 turn = game_.n - left_;
  for (auto markedLeft = static_cast<u32>(markedLeft_); markedLeft > 0;) {
    batch.resize(std::min(stream.left(), batchSize));
    stream.fill(batch);
    tree.takeOut(batch);
    turn += countDown(std::span(batch), markedLeft, markOf);
    work.advance(treeSteps(arcs_.size()) * static_cast<double>(batch.size()));
  }
  return turn;
}

double ArcCircle::treeSteps(std::size_t arcs) { return 1.0 + CountTree::depthFor(arcs); }

} // namespace circlework
