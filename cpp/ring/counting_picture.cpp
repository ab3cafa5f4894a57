// The part of CountingRing that serves pictures.
#include "ring/counting_ring.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

#include "math/gone_among_first.hpp"
#include "math/modular.hpp"

namespace circlework {

LapStart CountingRing::firstLap() const {
  LapStart lap = LapStart::first({.n = size(), .k = firstCount()});
  if (firstGoesFirst_) lap.skip = 0;
  return lap;
}

std::vector<Lap> CountingRing::laps(std::vector<u64> bounds, u32 count) const {
  for (const u64 bound : bounds) requireBetween("place", bound, 0, size());
  std::vector<Lap> result;
  for (LapStart lap = firstLap(); lap.left > 0 && result.size() < count; lap.advance()) {
    result.push_back(
        {.left = lap.left, .skip = lap.skip, .taken = lap.goneAmong(lap.left), .ends = bounds});
    for (u64& bound : bounds) bound -= lap.goneAmong(bound);
  }
  return result;
}

std::vector<Departure> CountingRing::departures() const {
  std::vector<u64> seats(size() <= maxSpokes ? size() : 0);
  std::iota(seats.begin(), seats.end(), 1);
  const double origin = course_.ring.at(course_.start);
  std::vector<Departure> result;
  Departure last{.angle = origin};
  double lap = 0;
  for (u64 next = 0; !seats.empty();) {
    const u64 left = seats.size();
    const Signed count =
        result.size() < uncounted() ? Signed(1) : course_.stepOn(result.size() + 1);
    const u64 skipped = count.size - 1;
    if (count.isNegative == isMirrored()) {
      lap += !result.empty() && skipped >= left - next ? 1 : 0;
      next = (next + (skipped % left)) % left;
    } else {
      lap -= skipped >= next ? 1 : 0;
      next = (next + left - 1 - (skipped % left)) % left;
    }
    const double angle =
        origin + ((isMirrored() ? -1 : 1) * (lap + shareOf(seats[next] - 1, size())));
    last = {.number = numberOf(seats[next]),
            .laps = last.laps + std::abs(angle - last.angle),
            .angle = angle,
            .isAnticlockwise = count.isNegative};
    result.push_back(last);
    seats.erase(seats.begin() + static_cast<std::ptrdiff_t>(next));
  }
  return result;
}

std::vector<u64> CountingRing::gone(u64 turn, std::span<const u64> bounds, Work& work) const {
  // The first x items are x seats in a row, on one side of `edge`. They may wrap past seat n.
  const u64 n = size();
  const u64 edge = seatOf(course_.ring.first) - (isMirrored() ? 0 : 1);
  std::vector<u64> cuts;
  for (const u64 x : bounds)
    cuts.push_back((isMirrored() ? subtractMod : addMod)(edge % n, x % n, n));
  cuts.push_back(edge % n);

  const u64 head = std::min(turn, uncounted());
  std::vector<u64> counts = cuts;
  for (u64& cut : counts) cut -= std::min(cut, uncounted());
  counts = goneAmongFirst(game(), turn - head, counts, work);
  for (std::size_t i = 0; i < cuts.size(); ++i) counts[i] += std::min(cuts[i], head);

  for (std::size_t i = 0; i < bounds.size(); ++i) {
    const auto [from, to] =
        isMirrored() ? std::pair(i, bounds.size()) : std::pair(bounds.size(), i);
    const bool wraps = bounds[i] > 0 && cuts[to] <= cuts[from];
    counts[i] = counts[to] - counts[from] + (wraps ? turn : 0);
  }
  counts.pop_back();
  return counts;
}

void CountingRing::addDetails(TurnAccount& account, u64 turn, Work& work) const {
  // A lap changes an arc's share by about 1/k, so where laps are many, few arcs hide nothing.
  const double laps = lapsOfTurns(game(), turn - std::min(turn, uncounted()));
  if (!account.affords(laps, work)) return;
  const u64 earlier = size() <= maxDrawnItems || turn < 2 ? 1 : turn - 1;
  for (u64 i = earlier; i < turn; ++i) account.path.push_back(numberOf(leaver(i, work)));
  account.doneAmongFirst = [this, turn, &work](std::span<const u64> bounds) {
    return gone(turn, bounds, work);
  };
}

void CountingRing::addPlayedDetails(TurnAccount& account, u64 turn, Work& work) const {
  constexpr u64 wordBits = 64;
  std::vector<u64> flags((size() / wordBits) + 1);
  const auto take = [&](u64 played, u64 seat) {
    const u64 number = numberOf(seat);
    const u64 place = number - course_.ring.first;
    flags[place / wordBits] |= u64{1} << (place % wordBits);
    if (played < turn && (size() <= maxDrawnItems || played + 1 == turn))
      account.path.push_back(number);
    return true;
  };
  play(turn, take, work);
  account.doneAmongFirst = [flags = std::move(flags)](std::span<const u64> bounds) {
    std::vector<u32> before{0};
    for (const u64 word : flags) before.push_back(before.back() + std::popcount(word));
    std::vector<u64> counts(bounds.begin(), bounds.end());
    for (u64& x : counts) {
      x = before[x / wordBits] + std::popcount(flags[x / wordBits] % (u64{1} << (x % wordBits)));
    }
    return counts;
  };
}

Frame CountingRing::frame(u64 turn, u64 current, u64 focus, bool detailed, Work& work) const {
  requireBetween("turn", turn, 0, size());
  TurnAccount account;
  account.ring = course_.ring;
  account.counted = Counted::left;
  if (detailed && hasOneCount()) addDetails(account, turn, work);
  else if (detailed) addPlayedDetails(account, turn, work);
  if (turn > uncounted()) {
    const Signed count = course_.stepOn(turn);
    account.count = countOf(count.size, size() - turn + 1);
    account.isAnticlockwise = count.isNegative;
    if (account.doneAmongFirst)
      account.countsAfter = turn == 1 ? numberOf(size()) : account.path.back();
  }
  if (turn > 0) account.path.push_back(current);
  return frameOf(account, focus);
}

} // namespace circlework
