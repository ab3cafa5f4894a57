#include "math/leaving_order.hpp"

#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "math/people_left.hpp"
#include "math/rank_stream.hpp"

namespace circlework {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would fill it with zeros first
using PeopleArray = u32[];

/// The circle as an array, closed up as the count goes round: [0, kept) have been passed on this
/// lap and [next, end) have not.
class Row {
public:
  Row(u32 n, u32 k)
      : people_(std::make_unique_for_overwrite<PeopleArray>(n + block)), end_(n), skip_(k - 1) {
    for (u32 from = 0; from < n; from += batchSize) number(from, std::min(n, from + batchSize));
  }

  [[gnu::noinline]] void takeOut(std::span<u32> leavers) {
    u32* const people = people_.get();
    const u32 skip = skip_;
    u32 kept = kept_;
    u32 next = next_;
    for (u32& leaver : leavers) {
      // Whole blocks overshoot, which is harmless once a block's worth of people has left.
      if (next + skip < end_ && next - kept >= block) {
        for (u32 i = 0; i < skip; i += block) {
          std::memcpy(people + kept + i, people + next + i, block * sizeof(u32));
        }
        kept += skip;
        next += skip;
      } else {
        for (u32 passed = 0;; ++passed) {
          if (next == end_) {
            end_ = kept;
            kept = next = 0;
          }
          if (passed == skip) break;
          people[kept++] = people[next++];
        }
      }
      leaver = people[next++];
    }
    kept_ = kept;
    next_ = next;
  }

private:
  static constexpr u32 block = 8;

  [[gnu::noinline]] void number(u32 from, u32 to) {
    u32* const people = people_.get();
    for (u32 i = from; i < to; ++i) people[i] = i + 1;
  }

  std::unique_ptr<PeopleArray> people_;
  u32 kept_ = 0;
  u32 next_ = 0;
  u32 end_;
  u32 skip_;
};

void sendBatches(CountingOut game, const LeaverSink& sink, const auto& fill) {
  std::vector<u32> batch;
  for (u64 left = game.n; left > 0; left -= batch.size()) {
    batch.resize(std::min<u64>(left, batchSize));
    fill(std::span(batch));
    if (!sink(batch)) return;
  }
}

// Steps a person; the sweep over k in the benchmark shows where the two meet.
constexpr double treeSteps = 5;
double lapSteps(u64 k) { return 1.5 + (static_cast<double>(k) / 16); }

} // namespace

void leavingOrderByLaps(CountingOut game, const LeaverSink& sink) {
  Row row(static_cast<u32>(game.n), static_cast<u32>(game.k));
  sendBatches(game, sink, [&](std::span<u32> batch) { row.takeOut(batch); });
}

void leavingOrderByTree(CountingOut game, const LeaverSink& sink) {
  RankStream stream(static_cast<u32>(game.n), game.k);
  PeopleLeft people(static_cast<u32>(game.n));
  std::vector<Search> searches;
  sendBatches(game, sink, [&](std::span<u32> batch) {
    searches.resize(batch.size());
    stream.fill(searches);
    people.takeOut(searches, batch);
  });
}

void leavingOrder(CountingOut game, const LeaverSink& sink, Work& work) {
  const double stepsEach = leavingOrderSteps(game) / static_cast<double>(game.n);
  const auto method = lapSteps(game.k) < treeSteps ? leavingOrderByLaps : leavingOrderByTree;
  method(game, [&](std::span<const u32> batch) {
    work.advance(stepsEach * static_cast<double>(batch.size()));
    return sink(batch);
  });
}

double leavingOrderSteps(CountingOut game) {
  return static_cast<double>(game.n) * std::min(lapSteps(game.k), treeSteps);
}

} // namespace circlework
