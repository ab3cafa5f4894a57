#include <algorithm>
#include <utility>

#include "hand_ring.hpp"
#include "math/floor_sum.hpp"
#include "problems/wheel/wheel.hpp"
#include "ring/counting_ring.hpp"
#include "ring/followed_laps.hpp"

using namespace circlework;

namespace {

void checkCounting(u64 n, u64 k, bool firstGoesFirst) {
  const CountingRing game(n, k, firstGoesFirst);
  HandRing table{.ring = {.n = n, .first = 1}, .done = {}, .said = {}};
  Work work;
  table.check(game.frame(0, 0, 1, true, work));
  u64 item = n;
  for (u64 turn = 1; turn <= n; ++turn) {
    const bool isCounted = turn > 1 || !firstGoesFirst;
    const u64 left = n - turn + 1;
    table.said.clear();
    for (u64 count = 1; isCounted && count <= ((k - 1) % left) + 1;) {
      item = table.after(item);
      if (!table.done.contains(item)) table.said[item] = count++;
    }
    if (!isCounted) item = 1;
    table.done.insert(item);
    REQUIRE(game.itemOn(turn, work) == item);
    const Frame frame = game.frame(turn, item, turn % 2 == 0 ? item : turn, true, work);
    table.check(frame);
    REQUIRE((frame.count.laps * left) + frame.count.rest == (isCounted ? k : 0));
  }
}

void checkWheel(u64 n, u64 k) {
  HandRing table{.ring = {.n = n, .first = 0}, .done = {}, .said = {}};
  const u64 start = n / 2;
  Work work;
  table.check(wheel::frame(n, k, start, 0, 0, work));
  for (u64 bolt = start; table.done.insert(bolt).second; bolt = table.after(bolt)) {
    table.check(wheel::frame(n, k, start, table.done.size(), bolt, work));
    table.said.clear();
    for (u64 count = 1; count <= k % n; ++count) table.said[bolt = table.after(bolt)] = count;
  }
}

} // namespace

TEST_CASE("frames: every turn matches a ring played by hand") {
  for (const u64 n : {1U, 2U, 3U, 7U, 12U, 101U}) {
    for (const u64 k : {u64{1}, u64{2}, u64{3}, n, n + 1, u64{47}, maxU64}) {
      checkCounting(n, k, false);
      checkCounting(n, k, true);
      checkWheel(n, k - 1);
    }
  }
  checkCounting(401, 5, true);
  checkWheel(401, 77);
}

TEST_CASE("frames: counting residues matches a loop at the 64-bit edges") {
  Random random(4);
  for (const u64 m : edges) {
    for (int i = 0; i < 50; ++i) {
      const u64 a = random.between(0, m - 1);
      const u64 b = random.between(0, m - 1);
      const u64 bound = random.between(0, m);
      u64 below = 0;
      for (u64 j = 0; j < 40; ++j) below += ((u128{a} * j) + b) % m < bound ? 1 : 0;
      REQUIRE(countResiduesBelow(40, m, a, b, {&bound, 1})[0] == below);
      if (std::gcd(a, m) == 1) REQUIRE(countResiduesBelow(m, m, a, b, {&bound, 1})[0] == bound);
    }
  }
}

TEST_CASE("frames: on a huge ring the magnifier agrees with the solvers") {
  const u64 turn = maxU64 / 3;
  const u64 k = 1'000'000'000'000'000'006;
  Work work;
  for (const Item& item : wheel::frame(maxU64, k, 5, turn, 1, work).items) {
    CHECK(item.done == (wheel::movesTo(maxU64, k, 5, item.number).value_or(turn) < turn));
  }
  const CountingRing ring(maxU64, 7, true);
  const u64 next = ring.itemOn(turn + 1, work);
  CHECK(!ring.frame(turn, ring.itemOn(turn, work), next, true, work).items[3].done);
  CHECK(ring.frame(turn + 1, next, next, true, work).items[3].done);
  CHECK(ring.frame(turn + 1, next, next, true, work).items[3].count == 7);
}

TEST_CASE("frames: a costly ring gets fewer arcs, and at last none") {
  const u64 n = 1'000'000'000'000'000'000;
  const auto arcsFor = [&](u64 k) {
    Work work;
    return CountingRing(n, k).frame(n, 1, 1, true, work).arcs.size();
  };
  CHECK(arcsFor(3) == 180);
  CHECK(arcsFor(1000) == 36);
  CHECK(arcsFor(10'000) == 12);
  CHECK(arcsFor(1'000'000) == 0);
}

TEST_CASE("laps: each is a pass over a list that is closed up afterwards") {
  for (u64 i = 0; i < u64{2} * 14 * 20; ++i) {
    const CountingRing ring(1 + (i / 40), 1 + (i / 2 % 20), i % 2 == 1);
    const u64 bound = ring.size() / 2;
    std::vector<u64> items(ring.size());
    std::iota(items.begin(), items.end(), 1);
    Work work;
    u64 turn = 0;
    for (const Lap& lap : ring.laps({bound}, 100)) {
      REQUIRE(lap.left == items.size());
      REQUIRE(lap.ends[0] == std::ranges::upper_bound(items, bound) - items.begin());
      for (u64 j = lap.skip; j < lap.left; j += ring.firstCount()) {
        REQUIRE(items[j] == ring.itemOn(++turn, work));
        items[j] = 0;
      }
      REQUIRE(std::erase(items, 0) == lap.taken);
    }
    REQUIRE(items.empty());
  }
}

TEST_CASE("followed laps: each is as a plain pass over a list has it") {
  for (u64 i = 0; i < 600; ++i) {
    const CountingRing ring(1 + (i * 7 % 311), 1 + (i * i % 397 % (2 + i)), i % 2 == 1);
    Work work;
    const u64 turn = i % 3 == 0 ? ring.size() : 1 + (i * 13 % ring.size());
    const u64 item = ring.itemOn(turn, work);
    std::vector<u64> items(ring.size());
    std::iota(items.begin(), items.end(), 1);
    std::vector<std::vector<u64>> plain;
    for (u64 next = i % 2 == 1 ? 0 : ring.firstCount() - 1; std::ranges::count(items, item) > 0;) {
      const u64 left = items.size();
      const u64 skip = next % left;
      const u64 place = std::ranges::find(items, item) - items.begin() + 1;
      for (next = skip; next < left; next += ring.firstCount()) items[next] = 0;
      next -= left;
      const u64 ahead = std::ranges::count(std::span(items).first(place), 0);
      plain.push_back({left, skip, std::erase(items, 0), place, ahead});
    }
    const std::vector<FollowedLap> laps = followedLaps(ring.firstLap(), item, turn, work);
    REQUIRE(laps.size() <= 14);
    REQUIRE(laps.front().number == 1);
    REQUIRE(laps.back().number == plain.size());
    REQUIRE(ring.size() - laps.back().left + laps.back().ahead == turn);
    u64 before = 0;
    for (const auto& [number, k, left, skip, taken, place, ahead] : laps) {
      REQUIRE(k == ring.firstCount());
      REQUIRE(std::exchange(before, number) < number);
      REQUIRE(plain[number - 1] == std::vector{left, skip, taken, place, ahead});
    }
  }
}

TEST_CASE("followed laps: the survivor of 2^64 - 1 is the last one left") {
  for (const u64 k : {2, 3, 1000}) {
    const CountingRing ring(maxU64, k);
    Work work;
    const FollowedLap last =
        followedLaps(ring.firstLap(), ring.itemOn(ring.size(), work), ring.size(), work).back();
    CHECK(last.left == 1);
    CHECK(last.place == 1);
  }
}

TEST_CASE("departures: each is the solver's item, on the lap that takes it") {
  for (const u64 n : {u64{1}, u64{2}, u64{6}, u64{41}, u64{128}, maxSpokes}) {
    for (const u64 k : {u64{1}, u64{2}, u64{3}, u64{41}, u64{1000}, ~u64{0}}) {
      for (const bool firstGoesFirst : {false, true}) {
        const CountingRing ring(n, k, firstGoesFirst);
        const std::vector<Departure> departures = ring.departures();
        REQUIRE(departures.size() == n);
        Work work;
        u64 turn = 0;
        double lapsBefore = 0;
        for (const Lap& lap : ring.laps({}, maxSpokes)) {
          for (u64 i = 0; i < lap.taken; ++i) {
            const auto [number, laps, angle, isAnticlockwise] = departures[turn++];
            REQUIRE(number == ring.itemOn(turn, work));
            REQUIRE(angle == lapsBefore + shareOf(number - 1, n));
            REQUIRE(laps == doctest::Approx(angle));
            REQUIRE(!isAnticlockwise);
          }
          ++lapsBefore;
        }
      }
    }
  }
  CHECK(CountingRing(maxSpokes + 1, 2).departures().empty());
}
