// The game is played backwards. The m-th to leave is the first to leave a circle of n − m + 1
// people; putting the others back tells where that person stood among all n.
#include "math/nth_leaver.hpp"

#include <algorithm>

#include "math/divide.hpp"
#include "math/modular.hpp"

namespace circlework {
namespace {

constexpr double stepsPerCall = 200;

/// The textbook recurrence: `seat` (from 0) among `size` people, once they have grown to `target`.
[[gnu::noinline]] u64 addPeople(u64 seat, u64 size, u64 target, u64 k) {
  Division bySize = divide(k, size);
  while (size < target) {
    ++size;
    // k = quotient·size + remainder stays true without a division until the quotient changes.
    if (bySize.remainder >= bySize.quotient) bySize.remainder -= bySize.quotient;
    else bySize = divide(k, size);
    seat = addMod(seat, bySize.remainder, size);
  }
  return seat;
}

/// Keeps the compiler from regrouping a sum into one whose terms wait for each other.
u64 grouped(u64 sum) {
  asm("" : "+r"(sum)); // NOLINT(portability-no-assembler): it emits nothing
  return sum;
}

/// Repeats e += e / base + 1 on the digits of e = ((rest·base + d2)·base + d1)·base + d0, where the
/// division is a shift by one digit. Each sum keeps its carry in the sign bit, for which base must
/// be below 2^63.
///
/// A lap is d0 += d1 + 1, d1 += d2, d2 += rest, with carries. `room0` and `sum1` already hold the
/// next lap's sums, which shortens what one lap waits for. The carry out of d1 assumes one out of
/// d0, so that the two do not wait for each other. If there was none, d1 may end at −1, which is
/// the same e. The carry out of d2 is rare, so far from it the laps run in bursts with no test.
[[gnu::noinline]] u128 addLaps(u128 e, u64 base, u64 laps) {
  const auto takeDigit = [&] {
    const auto digit = static_cast<u64>(e % base);
    e /= base;
    return digit;
  };
  const u64 d0 = takeDigit();
  const u64 d1 = takeDigit();
  u64 d2MinusBase = takeDigit() - base;
  u64 restPlus1 = static_cast<u64>(e) + 1;
  u64 room0 = base - 1 - (d0 + d1 + 1);
  u64 sum1 = d1 + 1 + d2MinusBase;

  // The two low carries are coin tosses, so they are masks and not branches.
  const auto lap = [&] {
    const u64 carry0 = onesIfNegative(room0);
    const u64 noCarry1 = onesIfNegative(sum1);
    d2MinusBase = grouped(d2MinusBase + restPlus1);
    room0 = grouped(grouped(room0 - sum1) - (base & noCarry1)) + ((base - 1) & carry0);
    sum1 = grouped(grouped(sum1 + d2MinusBase) - carry0) + ((base - 1) & noCarry1);
    d2MinusBase += noCarry1;
  };
  constexpr u64 burst = 8;
  while (laps > 0) {
    for (; laps > burst && onesIfNegative(d2MinusBase + (burst * restPlus1)) != 0; laps -= burst) {
      for (u64 i = 0; i < burst; ++i) lap();
    }
    do lap();
    while (--laps > 0 && onesIfNegative(d2MinusBase) != 0);
    if (onesIfNegative(d2MinusBase) != 0) break;
    const u64 carry2 = d2MinusBase < base ? 1 : (d2MinusBase / base) + 1;
    restPlus1 += carry2;
    d2MinusBase -= carry2 * base;
    sum1 -= carry2 * base;
  }
  const u64 d1Plus1 = sum1 - d2MinusBase;
  const u128 high = (u128{restPlus1 - 1} * base) + (d2MinusBase + base);
  return (((high * base) + d1Plus1) * base) - 1 - (room0 + d1Plus1);
}

/// Let the count run on and never restart, so that whoever says a multiple of k leaves. Whoever
/// says N > n last said N − n + (N − n − 1) / (k − 1). With e = k·n − N, which is k·size − person,
/// going back one lap is e += e / (k−1) + 1 whatever the size, and the circle has n people once
/// e ≥ (k−1)·n. Then e < k·n, which fits in 128 bits.
u64 personAfterLaps(CountingOut game, u64 size, u64 person, Work& work) {
  const u64 base = game.k - 1;
  const u128 bound = u128{base} * game.n;
  u128 e = (u128{game.k} * size) - person;
  while (e < bound) {
    // A lap adds at most n, so this many need no test against the bound.
    const u64 laps = std::min(static_cast<u64>((bound - e - 1) / game.n) + 1, stretch);
    e = laps == 1 ? e + (e / base) + 1 : addLaps(e, base, laps);
    work.advance(stepsPerLap * static_cast<double>(laps));
  }
  return static_cast<u64>((u128{game.k} * game.n) - e);
}

/// Below k people a person takes several laps to put back; above it a lap puts back several.
u64 switchOverSize(CountingOut game, u64 m) {
  return game.k > maxKForLaps ? game.n : std::clamp(game.k, game.n - m + 1, game.n);
}

} // namespace

u64 nthLeaverSwitchingAt(CountingOut game, u64 m, u64 size, Work& work) {
  if (game.k == 1) return m;
  u64 people = game.n - m + 1;
  u64 seat = (game.k - 1) % people;
  while (people < size) {
    const u64 added = std::min(size - people, stretch);
    seat = addPeople(seat, people, people + added, game.k);
    people += added;
    work.advance(stepsPerLap * static_cast<double>(added));
  }
  return personAfterLaps(game, size, seat + 1, work);
}

u64 nthLeaver(CountingOut game, u64 m, Work& work) {
  return nthLeaverSwitchingAt(game, m, switchOverSize(game, m), work);
}

double nthLeaverSteps(CountingOut game, u64 m) {
  const u64 size = switchOverSize(game, m);
  const auto added = static_cast<double>(size - (game.n - m + 1));
  return stepsPerCall + (stepsPerLap * (added + lapsUntil(game, size)));
}

} // namespace circlework
