#include "math/leaving_order.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "math/block_walk.hpp"
#include "math/count_tree.hpp"
#include "math/part_queues.hpp"
#include "math/people_left.hpp"
#include "math/row.hpp"

namespace circlework {
namespace {

/// `fill` writes the next people to leave, and has as many searches to work with.
[[clang::minsize]] void sendBatches(CountingOut game, const LeaverSink& sink,
                 const std::function<void(std::span<Search>, std::span<u32>)>& fill) {
  std::vector<u32> people(std::min<u64>(game.n, batchSize));
  std::vector<Search> searches(people.size());
  for (auto left = static_cast<std::size_t>(game.n); left > 0;) {
    const std::span batch = std::span(people).first(std::min(left, people.size()));
    fill(std::span(searches).first(batch.size()), batch);
    if (!sink(batch)) return;
    left -= batch.size();
  }
}

/// Their leaves take 1 MB, which is what a core's own cache usually holds.
constexpr u64 peopleInCache = 1 << 22;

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
  sendBatches(game, sink, [&](std::span<Search>, std::span<u32> batch) { row.takeOut(batch); });
}

[[clang::minsize]] void leavingOrderByWalk(CountingOut game, const LeaverSink& sink) {
  PeopleLeft people(static_cast<u32>(game.n));
  BlockWalk walk(people.blockSizes(), static_cast<u32>(game.k));
  sendBatches(game, sink, [&](std::span<Search> searches, std::span<u32> batch) {
    walk.takeOut(searches);
    people.takeOut(searches, batch);
  });
}

[[clang::minsize]] void leavingOrderByTree(CountingOut game, const LeaverSink& sink) {
  PeopleLeft people(static_cast<u32>(game.n));
  RankStream stream(static_cast<u32>(game.n), game.k);
  CountTree blocks(people.blockSizes());
  sendBatches(game, sink, [&](std::span<Search> searches, std::span<u32> batch) {
    stream.fill(searches);
    blocks.takeOut(searches);
    people.takeOut(searches, batch);
  });
}

[[clang::minsize]] void leavingOrderByParts(CountingOut game, const LeaverSink& sink) {
  PeopleLeft people(static_cast<u32>(game.n));
  RankStream stream(static_cast<u32>(game.n), game.k);
  std::vector<u32> sizes = people.blockSizes();
  CountLevel<u32> perPart(sizes);
  CountTree parts(sizes);
  PartQueues queues(sizes.size());
  const auto findInPart = [&](std::span<Search> searches, std::span<u32> found) {
    perPart.descend(searches);
    people.takeOut(searches, found);
  };
  sendBatches(game, sink, [&](std::span<Search> searches, std::span<u32> batch) {
    if (!queues.hasPeople()) {
      while (stream.left() > 0 && queues.hasRoom()) {
        const std::span next =
            searches.first(std::min<std::size_t>(searches.size(), stream.left()));
        stream.fill(next);
        parts.takeOut(next);
        queues.add(next);
      }
      queues.finish(findInPart);
    }
    queues.collect(batch);
  });
}

[[clang::minsize]] void leavingOrder(CountingOut game, const LeaverSink& sink, Work& work) {
  const Method method = fastestMethod(game);
  method.run(game, [&](std::span<const u32> batch) {
    work.advance(method.stepsEach * static_cast<double>(batch.size()));
    return sink(batch);
  });
}

double leavingOrderSteps(CountingOut game) {
  return static_cast<double>(game.n) * fastestMethod(game).stepsEach;
}

} // namespace circlework
