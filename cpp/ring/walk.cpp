#include "ring/walk.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "base/ranges.hpp"
#include "math/floor_sum.hpp"
#include "math/modular.hpp"

namespace circlework {
namespace {

/// For counting one run below one bound, for each bit of n.
constexpr double stepsPerRunBit = 8;

/// Cycle r has the places that leave r on division by `count`.
struct Cycles {
  u64 count;
  u64 length;
  /// So many strides go on by `count` places.
  u64 inverse;

  Cycles(u64 n, u64 stride)
      : count(std::gcd(n, stride)), length(n / count),
        inverse(divideMod(count % n, stride, n).value_or(0)) {}

  /// How many strides lead to a place from the least place of its cycle.
  [[nodiscard]] u64 stridesTo(u64 place) const {
    return multiplyMod(place / count, inverse, length);
  }
};

} // namespace

Walk::Walk(Course course) : course_(std::move(course)) {
  course_.require();
  const auto [n, first] = course_.ring;
  u64 place = course_.start - first;
  for (const auto [size, isNegative] : course_.steps) {
    stops_.push_back(place);
    place = (isNegative ? subtractMod : addMod)(place, size % n, n);
  }
  stride_ = subtractMod(place, stops_.front(), n);
}

u64 Walk::cycles() const { return std::gcd(course_.ring.n, stride_); }

u64 Walk::at(u64 moves) const {
  const auto [n, first] = course_.ring;
  const u64 rounds = moves / stops_.size();
  return first + addMod(stops_[moves % stops_.size()], multiplyMod(stride_, rounds % n, n), n);
}

std::optional<u128> Walk::movesTo(u64 number) const {
  const Cycles cycles(course_.ring.n, stride_);
  const u64 goal = number - course_.ring.first;
  std::optional<u128> fewest;
  for (std::size_t i = 0; i < stops_.size(); ++i) {
    if (stops_[i] % cycles.count != goal % cycles.count) continue;
    const u64 rounds =
        subtractMod(cycles.stridesTo(goal), cycles.stridesTo(stops_[i]), cycles.length);
    const u128 moves = (u128{rounds} * stops_.size()) + i;
    fewest = std::min(moves, fewest.value_or(moves));
  }
  return fewest;
}

/// Moves of the round may go over each other's places. With the cycles laid end to end, each in the
/// order of its strides, what they visit is a few ranges, which can be merged.
std::vector<Walk::Run> Walk::visited(u64 moves) const {
  const u64 n = course_.ring.n;
  const Cycles cycles(n, stride_);
  std::vector<Range> ranges;
  for (std::size_t i = 0; i < stops_.size() && i <= moves; ++i) {
    const u64 base = stops_[i] % cycles.count * cycles.length;
    const u64 from = cycles.stridesTo(stops_[i]);
    const u64 rounds = std::min((moves - i) / stops_.size(), cycles.length - 1);
    const u64 to = addMod(from, rounds, cycles.length);
    ranges.push_back({.first = base + from, .last = base + (to < from ? cycles.length - 1 : to)});
    if (to < from) ranges.push_back({.first = base, .last = base + to});
  }
  std::vector<Run> runs;
  for (const auto [first, last] : mergeRanges(std::move(ranges))) {
    for (u64 from = first; from <= last; from += runs.back().length) {
      const u64 strides = from % cycles.length;
      runs.push_back({.place = (from / cycles.length) + multiplyMod(strides, stride_, n),
                      .length = std::min(last - from + 1, cycles.length - strides)});
    }
  }
  return runs;
}

TurnAccount Walk::account(u64 moves, bool detailed, Work& work) const {
  const u64 n = course_.ring.n;
  TurnAccount account;
  account.ring = course_.ring;
  for (u64 back = std::min(moves, maxDrawnItems) + 1; back-- > 0;) {
    account.path.push_back(at(moves - back));
  }
  if (const Signed step = moves > 0 ? course_.stepOn(moves) : Signed(); step.size > 0) {
    account.count = countOf(step.size, n);
    account.countsAfter = at(moves - 1);
    account.isAnticlockwise = step.isNegative;
  }
  if (!detailed) return account;
  std::vector<Run> runs = visited(moves);
  const double stepsEach = stepsPerRunBit * static_cast<double>(runs.size() * std::bit_width(n));
  if (!account.affords(stepsEach, work)) return account;
  account.doneAmongFirst = [runs = std::move(runs), n,
                            stride = stride_](std::span<const u64> bounds) {
    std::vector<u64> counts(bounds.size());
    for (const auto [place, length] : runs) {
      const std::vector<u64> own = countResiduesBelow(length, n, stride, place, bounds);
      std::ranges::transform(counts, own, counts.begin(), std::plus());
    }
    return counts;
  };
  return account;
}

} // namespace circlework
