#include "ring/counting_ring.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "math/last_marked.hpp"
#include "math/modular.hpp"
#include "math/nth_leaver.hpp"

namespace circlework {
namespace {

Course everyKth(u64 n, u64 k) {
  requireGame({.n = n, .k = k});
  return {.ring = {.n = n, .first = 1}, .start = 1, .steps = {{.size = k}}};
}

} // namespace

CountingRing::CountingRing(Course course, bool firstGoesFirst)
    : course_(std::move(course)), firstGoesFirst_(firstGoesFirst) {
  course_.requireCounts();
  std::vector<Signed>& counts = course_.steps;
  if (std::cmp_equal(std::ranges::count(counts, counts.front()), counts.size())) counts.resize(1);
  if (!hasOneCount() && size() > maxOrderItems) {
    throw Error(Code::tooLarge, "changing-counts", "n", {{"limit", std::to_string(maxOrderItems)}});
  }
}

CountingRing::CountingRing(u64 n, u64 k, bool firstGoesFirst)
    : CountingRing(everyKth(n, k), firstGoesFirst) {}

u64 CountingRing::seatOf(u64 number) const {
  const auto [n, first] = course_.ring;
  const u64 clockwise = subtractMod(number - first, course_.start - first, n);
  return 1 + (isMirrored() ? subtractMod(0, clockwise, n) : clockwise);
}

u64 CountingRing::numberOf(u64 seat) const {
  const auto [n, first] = course_.ring;
  return first + (isMirrored() ? subtractMod : addMod)(course_.start - first, seat - 1, n);
}

CountingOut CountingRing::game() const { return {.n = size() - uncounted(), .k = firstCount()}; }

u64 CountingRing::leaver(u64 turn, Work& work) const {
  return turn <= uncounted() ? turn : uncounted() + nthLeaver(game(), turn - uncounted(), work);
}

void CountingRing::sendSeats(const LeaverSink& sink, Work& work) const {
  if (hasOneCount()) {
    leavingOrder(game(), sink, work);
    return;
  }
  std::vector<Signed> counts = course_.steps;
  for (Signed& count : counts) count.isNegative = count.isNegative != isMirrored();
  leavingOrder(static_cast<u32>(size()), counts, sink, work);
}

void CountingRing::play(u64 turns, const std::function<bool(u64, u64)>& take, Work& work) const {
  // Even one turn has to set up the whole circle.
  work.begin(1, [&](u64) {
    return (stepsPerChangingCount * static_cast<double>(turns)) + static_cast<double>(size());
  });
  u64 turn = 0;
  const auto takeAll = [&](std::span<const u32> seats) {
    for (const u32 seat : seats) {
      if (turn == turns) return false;
      if (!take(++turn, seat)) return false;
    }
    return true;
  };
  sendSeats(takeAll, work);
}

u64 CountingRing::itemOn(u64 turn, Work& work) const {
  requireBetween("turn", turn, 1, size());
  if (turn <= uncounted()) return course_.start;
  if (!hasOneCount()) {
    u64 last = 0;
    const auto keep = [&](u64 /*turn*/, u64 seat) {
      last = seat;
      return true;
    };
    play(turn, keep, work);
    return numberOf(last);
  }
  work.begin(firstCount(),
             [&](u64 k) { return nthLeaverSteps({.n = game().n, .k = k}, turn - uncounted()); });
  return numberOf(leaver(turn, work));
}

u64 CountingRing::turnOf(u64 number, Work& work) const {
  const u64 wanted = seatOf(number);
  if (!hasOneCount()) {
    u64 last = 0;
    const auto goesOn = [&](u64 turn, u64 seat) {
      last = turn;
      return seat != wanted;
    };
    play(size(), goesOn, work);
    return last;
  }
  const std::array marked{Range{.first = wanted, .last = wanted}};
  const auto stepsFor = [&](u64 k) { return lastMarkedSteps({.n = size(), .k = k}, 1, 1); };
  if (!work.allows(stepsFor(firstCount()).worst)) {
    double budget = Work::earlyTry;
    if (const auto turn = tryLastMarkedTurn(game(), marked, budget)) return *turn;
  }
  work.begin(firstCount(), stepsFor);
  return lastMarkedTurn(game(), marked, work);
}

void CountingRing::order(const LeaverSink& sink, Work& work) const {
  const auto [n, first] = course_.ring;
  if (n > maxOrderItems) {
    throw Error(Code::tooLarge, "order-too-long", "n", {{"limit", std::to_string(maxOrderItems)}});
  }
  work.begin(firstCount(), [&](u64 k) {
    return hasOneCount() ? leavingOrderSteps({.n = n, .k = k})
                         : stepsPerChangingCount * static_cast<double>(n);
  });
  std::vector<u32> numbers;
  const auto send = [&](std::span<const u32> seats) {
    if (first == 1 && course_.start == 1 && !isMirrored()) return sink(seats);
    numbers.resize(seats.size());
    renumber(seats, numbers, n, first, course_.start - first, isMirrored());
    return sink(numbers);
  };
  sendSeats(send, work);
}

} // namespace circlework
