#include <algorithm>
#include <cmath>
#include <numeric>

#include "problems/cinema/judge/judge.hpp"

namespace circlework::cinema {
namespace {

/// A wrong wait for one hall. It wraps below zero, and is then compared as a signed number.
using WrongWait = u64 (*)(Hall hall, u64 t);

u64 least(const Input& input, WrongWait wrongWait) {
  auto best = static_cast<i64>(maxU64 >> 1);
  for (const Hall hall : input.halls) {
    best = std::min(best, static_cast<i64>(wrongWait(hall, input.t)));
  }
  return static_cast<u64>(best);
}

u64 waitPastNow(Hall hall, u64 t) { return 1 + waitFor(hall, t + 1); }

u64 timeSinceStart(Hall hall, u64 t) {
  return (hall.period - (waitFor(hall, t) % hall.period)) % hall.period;
}

/// Up to 2^31 − 1, as reading into an int with std::cin leaves it.
u64 waitFromClamped(Hall hall, u64 t) { return waitFor(hall, std::min(t, maxInt32)); }

u64 waitFromUnsigned(Hall hall, u64 t) { return waitFor(hall, static_cast<u32>(t)); }

/// Whole films are added to the wrapped t, so that it is not negative.
u64 waitFromSigned(Hall hall, u64 t) {
  const auto wrapped = static_cast<i64>(static_cast<i32>(t));
  return waitFor(hall, static_cast<u64>(wrapped) + (wrapped < 0 ? hall.period << 31 : 0));
}

/// (t + a − 1) / a · a − t in ints.
u64 waitFromIntSum(Hall hall, u64 t) {
  if (hall.offset != 0) return waitFor(hall, t);
  const auto period = static_cast<i64>(hall.period);
  const i64 start = static_cast<i32>(t + hall.period - 1) / period * period;
  return static_cast<u64>(i64{static_cast<i32>(start - static_cast<i64>(t))});
}

u64 waitFromRounded(Hall hall, u64 t) {
  return waitFor(hall, static_cast<u64>(static_cast<double>(t)));
}

u64 waitAfterFilms(Hall hall, u64 t, double films) {
  return hall.offset != 0 ? waitFor(hall, t)
                          : (static_cast<u64>(std::ceil(films)) * hall.period) - t;
}

/// ceil(t / a) · a − t as C++ has it, which rounds t before it divides.
u64 waitByRoundedQuotient(Hall hall, u64 t) {
  return waitAfterFilms(hall, t, static_cast<double>(t) / static_cast<double>(hall.period));
}

u64 waitByExactQuotient(Hall hall, u64 t) {
  return waitAfterFilms(hall, t, judge::exactQuotient(t, hall.period));
}

} // namespace

void guessMistakes(const Token& text, Work& /*work*/, judge::Guesses& guesses) {
  const Input input = readInput(text);
  const u64 t = input.t;
  u64 longest = 0;
  u64 longestWait = 0;
  Hall shortest = input.halls.front();
  for (const Hall hall : input.halls) {
    longest = std::max({longest, hall.period, hall.offset});
    longestWait = std::max(longestWait, waitFor(hall, t));
    if (hall.period < shortest.period) shortest = hall;
  }
  if (std::max(t, longest) >> 62 != 0) return; // the sums above need the room

  guesses.areCertain = t + longest <= maxInt32;
  guesses.add(Mistake("whole-film"), least(input, waitPastNow));
  guesses.add(Mistake("time-since-start"), least(input, timeSinceStart));
  guesses.add(Mistake("later-hall"), longestWait);
  guesses.add(Mistake("one-hall"), waitFor(input.halls.front(), t));
  guesses.add(Mistake("one-hall"), waitFor(input.halls.back(), t));
  guesses.add(Mistake("shorter-film"), waitFor(shortest, t));
  guesses.add(Mistake("minute-of-start"), t + wait(input));
  if (guesses.areForProgram) {
    const u64 both = std::lcm(input.halls.front().period, input.halls.back().period);
    guesses.add(Mistake("both-halls"), waitFor({.period = both}, t));
  }

  guesses.areCertain = t <= maxInt32;
  guesses.add(Mistake("32-bit"), least(input, waitFromIntSum));
  guesses.areCertain = true;
  for (const WrongWait wrongWait : {waitFromClamped, waitFromSigned, waitFromUnsigned}) {
    guesses.add(Mistake("32-bit"), least(input, wrongWait));
  }
  for (const WrongWait wrongWait : {waitFromRounded, waitByRoundedQuotient, waitByExactQuotient}) {
    guesses.add(Mistake("doubles"), least(input, wrongWait));
  }
}

} // namespace circlework::cinema
