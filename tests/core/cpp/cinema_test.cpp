#include <algorithm>

#include "../../support/support.hpp"
#include "problems/cinema/together.hpp"

using namespace circlework;
using cinema::Hall;

namespace {

bool startsAt(Hall hall, u64 minute) {
  u64 start = hall.offset;
  while (start < minute) start += hall.period;
  return start == minute;
}

void checkByWatching(const cinema::Input& input) {
  constexpr u64 horizon = 80; // past every common cycle below
  u64 firstAny = horizon;
  u64 firstAll = horizon;
  for (u64 minute = input.t; minute < horizon && firstAll == horizon; ++minute) {
    const auto starts = [&](Hall hall) { return startsAt(hall, minute); };
    if (std::ranges::any_of(input.halls, starts)) firstAny = std::min(firstAny, minute);
    if (std::ranges::all_of(input.halls, starts)) firstAll = minute;
  }
  REQUIRE(cinema::wait(input) == firstAny - input.t);
  REQUIRE(static_cast<u64>(cinema::nextTogether(input).value_or(horizon)) == firstAll);
}

} // namespace

TEST_CASE("cinema: every small input matches watching minute by minute") {
  std::vector<Hall> halls;
  for (u64 period = 1; period <= 6; ++period) {
    for (u64 offset = 0; offset <= 7; ++offset) halls.push_back({period, offset});
  }
  for (u64 t = 0; t <= 9; ++t) {
    for (const Hall a : halls) {
      checkByWatching({.halls = {a}, .t = t});
      for (const Hall b : halls) checkByWatching({.halls = {a, b}, .t = t});
    }
  }
  Random random(1);
  const auto any = [&] { return halls[random.between(0, halls.size() - 1)]; };
  for (int i = 0; i < 3000; ++i) {
    checkByWatching({.halls = {any(), any(), any()}, .t = random.between(0, 9)});
  }
}

TEST_CASE("cinema: the 64-bit edges") {
  for (const u64 a : edges) {
    for (const u64 t : edges) {
      CHECK(cinema::wait({{{a, 0}}, t}) == ((u128{t} + a - 1) / a * a) - t);
      CHECK(cinema::wait({{{a, maxU64}}, t}) == maxU64 - t);
      for (const u64 b : edges) {
        const BigInt cycle = BigInt(a / std::gcd(a, b)) * b;
        const bool same =
            cinema::nextTogether({{{a, 0}, {b, 0}}, t}) == (cycle + t - 1) / cycle * cycle;
        REQUIRE(same);
      }
    }
  }
}

TEST_CASE("cinema: a clock agrees with a hand that is moved minute by minute") {
  u64 hand = 0;
  for (u64 t = 0; t <= 20; ++t) {
    const cinema::Clock clock = cinema::clocks({.halls = {{5, 3}, {7, 0}}, .t = t})[0];
    REQUIRE(clock.wait == cinema::waitFor({5, 3}, t));
    REQUIRE(clock.shown == hand);
    if (t >= 3 && ++hand == 5) hand = 0;
  }
  CHECK(cinema::clocks({{{10, 0}}, maxU64})[0].shown == 5);
}
