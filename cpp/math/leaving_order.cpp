#include "math/leaving_order.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "math/block_walk.hpp"
#include "math/count_tree.hpp"
#include "math/gap_circle.hpp"
#include "math/part_queues.hpp"
#include "math/people_left.hpp"
#include "math/row.hpp"

namespace circlework {
namespace {

/// `fill` writes the next people to leave, and has as many searches to work with.
[[clang::minsize]] void
sendBatches(u64 n, const LeaverSink& sink,
            const std::function<void(std::span<Search>, std::span<u32>)>& fill) {
  std::vector<u32> people(std::min<u64>(n, batchSize));
  std::vector<Search> searches(people.size());
  for (auto left = static_cast<std::size_t>(n); left > 0;) {
    const std::span batch = std::span(people).first(std::min(left, people.size()));
    fill(std::span(searches).first(batch.size()), batch);
    if (!sink(batch)) return;
    left -= batch.size();
  }
}

/// Starts the searches for the next people to leave.
using Ranks = std::function<void(std::span<Search>)>;

[[clang::minsize]] Ranks ranksOf(CountingOut game) {
  return [stream = RankStream(static_cast<u32>(game.n), game.k)](std::span<Search> batch) mutable {
    stream.fill(batch);
  };
}

[[clang::minsize]] void orderByTree(u32 n, const Ranks& ranks, const LeaverSink& sink) {
  PeopleLeft people(n);
  CountTree blocks(people.blockSizes());
  sendBatches(n, sink, [&](std::span<Search> searches, std::span<u32> batch) {
    ranks(searches);
    blocks.takeOut(searches);
    people.takeOut(searches, batch);
  });
}

[[clang::minsize]] void orderByParts(u32 n, const Ranks& ranks, const LeaverSink& sink) {
  PeopleLeft people(n);
  std::vector<u32> sizes = people.blockSizes();
  CountLevel<u32> perPart(sizes);
  CountTree parts(sizes);
  PartQueues queues(sizes.size());
  const auto findInPart = [&](std::span<Search> searches, std::span<u32> found) {
    perPart.descend(searches);
    people.takeOut(searches, found);
  };
  std::size_t unranked = n;
  sendBatches(n, sink, [&](std::span<Search> searches, std::span<u32> batch) {
    if (!queues.hasPeople()) {
      while (unranked > 0 && queues.hasRoom()) {
        const std::span next = searches.first(std::min(searches.size(), unranked));
        unranked -= next.size();
        ranks(next);
        parts.takeOut(next);
        queues.add(next);
      }
      queues.finish(findInPart);
    }
    queues.collect(batch);
  });
}

[[clang::minsize]] LeaverSink reporting(const LeaverSink& sink, double stepsEach, Work& work) {
  return [&sink, stepsEach, &work](std::span<const u32> batch) {
    work.advance(stepsEach * static_cast<double>(batch.size()));
    return sink(batch);
  };
}

/// Their leaves take 1 MB, which is what a core's own cache usually holds.
constexpr u64 peopleInCache = 1 << 22;

/// Up to this mean count, carrying people over a gap is faster than the tree.
constexpr u64 maxMeanForGap = 90;

struct Method {
  void (*run)(CountingOut, const LeaverSink&);
  double stepsEach;
};

/// The sweep over k in the benchmark shows where the methods meet.
Method fastestMethod(CountingOut game) {
  const auto n = static_cast<double>(game.n);
  const auto k = static_cast<double>(game.k);
  const double blocksWalked = k * (1 + std::log1p(n)) * (1 + (n / PeopleLeft::blockSize));
  const auto byTree = game.n <= peopleInCache ? leavingOrderByTree : leavingOrderByParts;
  const std::array methods{
      Method{.run = leavingOrderByLaps, .stepsEach = 1.2 + (k / 40)},
      Method{.run = leavingOrderByWalk, .stepsEach = 4 + (blocksWalked / n / 3)},
      Method{.run = byTree, .stepsEach = 6}};
  return std::ranges::min(methods, {}, &Method::stepsEach);
}

} // namespace

[[clang::minsize]] void leavingOrderByLaps(CountingOut game, const LeaverSink& sink) {
  Row row(static_cast<u32>(game.n), static_cast<u32>(game.k));
  sendBatches(game.n, sink, [&](std::span<Search>, std::span<u32> batch) { row.takeOut(batch); });
}

[[clang::minsize]] void leavingOrderByWalk(CountingOut game, const LeaverSink& sink) {
  PeopleLeft people(static_cast<u32>(game.n));
  BlockWalk walk(people.blockSizes(), static_cast<u32>(game.k));
  sendBatches(game.n, sink, [&](std::span<Search> searches, std::span<u32> batch) {
    walk.takeOut(searches);
    people.takeOut(searches, batch);
  });
}

void leavingOrderByTree(CountingOut game, const LeaverSink& sink) {
  orderByTree(static_cast<u32>(game.n), ranksOf(game), sink);
}

void leavingOrderByParts(CountingOut game, const LeaverSink& sink) {
  orderByParts(static_cast<u32>(game.n), ranksOf(game), sink);
}

[[clang::minsize]] void leavingOrder(CountingOut game, const LeaverSink& sink, Work& work) {
  const Method method = fastestMethod(game);
  method.run(game, reporting(sink, method.stepsEach, work));
}

[[clang::minsize]] void leavingOrder(u32 n, std::span<const Signed> counts, const LeaverSink& sink,
                                     Work& work) {
  const LeaverSink send = reporting(sink, stepsPerChangingCount, work);
  u64 passed = 0;
  for (const Signed count : counts) passed += std::min<u64>(count.size, n);
  if (n <= peopleInCache && passed <= maxMeanForGap * counts.size()) {
    GapCircle circle(n, counts);
    sendBatches(n, send, [&](std::span<Search>, std::span<u32> batch) { circle.takeOut(batch); });
    return;
  }
  ChangingRankStream stream(n, counts);
  const auto run = n <= peopleInCache ? orderByTree : orderByParts;
  run(n, [&](std::span<Search> batch) { stream.fill(batch); }, send);
}

[[gnu::noinline]] void renumber(std::span<const u32> people, std::span<u32> numbers, u32 n,
                                u32 first, u32 place, bool isBackwards) {
  // Negating by a mask keeps this one loop, which becomes SIMD.
  const u32 mask = isBackwards ? ~0U : 0;
  const u32 origin = place + (isBackwards ? n : 0);
#pragma clang loop unroll(disable)
  for (std::size_t i = 0; i < people.size(); ++i) {
    const u32 moved = origin + (((people[i] - 1) ^ mask) - mask);
    numbers[i] = first + std::min(moved, moved - n);
  }
}

double leavingOrderSteps(CountingOut game) {
  return static_cast<double>(game.n) * fastestMethod(game).stepsEach;
}

} // namespace circlework
