// The game is played backwards. The m-th to leave is the first to leave a circle of n − m + 1
// people; putting the others back tells where that person stood among all n.
#include "math/nth_leaver.hpp"

#include <algorithm>

#include "math/divide.hpp"
#include "math/modular.hpp"

namespace circlework {
namespace {

constexpr u64 maxKForLaps = u64{1} << 63;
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

/// Repeats e += e / base + 1 on the digits of e, where the division is a shift by one digit:
/// d0 += d1 + 1, d1 += d2, d2 += rest. Each digit is stored with an offset that takes the constants
/// out of the loop and puts its carry in the sign bit, for which base must be below 2^63.
///
/// Before and after every lap, e = ((rest·base + d2)·base + d1)·base + d0, where
///   d0 = base − 1 − room0        is in [0, base), so the other three make exactly e / base;
///   d1 = digit1Plus1 − 1         is in [−1, base);
///   d2 = digit2MinusBase + base  is in [0, base) before a lap: the outer loop carries into rest.
/// "Laps without division" in docs/algorithms.md derives it.
[[gnu::noinline]] u128 addLaps(u128 e, u64 base, u64 laps) {
  const auto takeDigit = [&] {
    const auto digit = static_cast<u64>(e % base);
    e /= base;
    return digit;
  };
  const auto onesIfNegative = [](u64 value) { return 0 - (value >> 63); };
  u64 room0 = base - 1 - takeDigit();
  u64 digit1Plus1 = takeDigit() + 1;
  u64 digit2 = takeDigit();
  auto rest = static_cast<u64>(e);
  while (laps > 0) {
    u64 digit2MinusBase = digit2 - base;
    do {
      // The two low carries are coin tosses, so they are masks and not branches. The second assumes
      // the first and does not wait for it; a wrong guess leaves d1 at −1, which the sums allow.
      room0 -= digit1Plus1;
      digit1Plus1 += digit2MinusBase;
      const u64 carry0 = onesIfNegative(room0);
      const u64 noCarry1 = onesIfNegative(digit1Plus1);
      room0 += base & carry0;
      digit1Plus1 += (base & noCarry1) - carry0;
      digit2MinusBase += rest + 1 + noCarry1;
    } while (--laps > 0 && onesIfNegative(digit2MinusBase) != 0);
    rest += (digit2MinusBase + base) / base;
    digit2 = (digit2MinusBase + base) % base;
  }
  return (((((u128{rest} * base) + digit2) * base) + digit1Plus1) * base) - 1 - room0;
}

/// With e = k·size − person, going back one lap is e += e / (k−1) + 1 whatever the size, and the
/// circle has n people once e ≥ (k−1)·n. Then e < k·n, which fits in 128 bits.
u64 personAfterLaps(CountingOut game, u64 size, u64 person, Work& work) {
  const u64 base = game.k - 1;
  const u128 bound = u128{base} * game.n;
  u128 e = (u128{game.k} * size) - person;
  while (e < bound) {
    // A lap adds at most n, so this many need no test against the bound.
    const u64 laps = std::min(static_cast<u64>((bound - e - 1) / game.n) + 1, stretch);
    e = laps == 1 ? e + (e / base) + 1 : addLaps(e, base, laps);
    work.advance(static_cast<double>(laps));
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
    work.advance(static_cast<double>(added));
  }
  return personAfterLaps(game, size, seat + 1, work);
}

u64 nthLeaver(CountingOut game, u64 m, Work& work) {
  return nthLeaverSwitchingAt(game, m, switchOverSize(game, m), work);
}

double nthLeaverSteps(CountingOut game, u64 m) {
  const u64 size = switchOverSize(game, m);
  return stepsPerCall + static_cast<double>(size - (game.n - m + 1)) + lapsUntil(game, size);
}

} // namespace circlework
