#include <algorithm>
#include <cmath>

#include "hand_ring.hpp"
#include "problems/ring/ring.hpp"

using namespace circlework;

namespace {

using Steps = std::vector<Signed>;

/// Every list of one or two steps from −most to most, and some of three.
std::vector<Steps> shortLists(i64 most, bool hasZero) {
  Steps all;
  for (i64 step = -most; step <= most; ++step) {
    if (step != 0 || hasZero)
      all.push_back({.size = static_cast<u64>(std::abs(step)), .isNegative = step < 0});
  }
  std::vector<Steps> lists;
  for (const Signed one : all) {
    lists.push_back({one});
    for (const Signed other : all) lists.push_back({one, other});
    lists.push_back({one, all[lists.size() % all.size()], all[lists.size() / 3 % all.size()]});
  }
  return lists;
}

void forSmallCourses(bool hasZero, const auto& check) {
  for (u64 n = 1; n <= 6; ++n) {
    for (const Steps& steps : shortLists(static_cast<i64>(n) + 2, hasZero)) {
      for (u64 place = 0; place < n; ++place) {
        const u64 first = (place + steps.front().size) % 2;
        check(Course{.ring = {.n = n, .first = first}, .start = first + place, .steps = steps});
      }
    }
  }
}

Course randomCourse(Random& random, u64 n, u64 steps, u64 bits) {
  const u64 first = random.between(0, 1);
  Course course{
      .ring = {.n = n, .first = first}, .start = first + random.between(0, n - 1), .steps = {}};
  while (course.steps.size() < steps) {
    course.steps.push_back(
        {.size = random.upToBits(bits), .isNegative = random.between(0, 1) == 1});
  }
  return course;
}

/// Goes one place at a time.
void checkWalk(const Course& course, u64 moves) {
  const auto [n, first] = course.ring;
  const Walk walk(course);
  HandRing hand{.ring = course.ring, .done = {course.start}, .said = {}};
  std::map<u64, u64> firstVisits{{course.start, 0}};
  Work work;
  u64 place = course.start;
  i64 covered = 0;
  hand.check(frameOf(walk.account(0, true, work), place));
  for (u64 move = 1; move <= moves; ++move) {
    const auto [size, isBack] = course.steps[(move - 1) % course.steps.size()];
    hand.said.clear();
    for (u64 count = 0; count < size; ++count) {
      if (count % n == 0) hand.said.clear();
      hand.said[place = hand.after(place, isBack)] = (count % n) + 1;
      covered += isBack ? -1 : 1;
    }
    hand.done.insert(place);
    firstVisits.emplace(place, move);
    REQUIRE(walk.at(move) == place);
    REQUIRE(ring::lapsAfter(course, move) == std::to_string(covered / static_cast<i64>(n)));
    const Frame frame = frameOf(walk.account(move, true, work), place);
    hand.check(frame);
    REQUIRE((frame.sweep < 0) == isBack);
  }
  for (u64 to = first; to < first + n; ++to) {
    const u64 expected = firstVisits.contains(to) ? firstVisits[to] : moves + 1;
    REQUIRE(std::min(ring::movesTo(course, to).value_or(moves + 1), moves + 1) == expected);
    if (moves >= n * course.steps.size())
      REQUIRE(ring::movesTo(course, to).has_value() == firstVisits.contains(to));
  }
}

std::vector<u32> orderOf(const CountingRing& ring) {
  std::vector<u32> order;
  Work work;
  const auto keep = [&](std::span<const u32> batch) {
    order.insert(order.end(), batch.begin(), batch.end());
    return true;
  };
  ring.order(keep, work);
  return order;
}

/// Says every number aloud, but for whole laps.
void checkCounting(const Course& course) {
  const CountingRing ring(course);
  const std::vector<u32> order = orderOf(ring);
  const std::vector<Departure> departures = ring.departures();
  HandRing hand{.ring = course.ring, .done = {}, .said = {}};
  Work work;
  hand.check(ring.frame(0, course.start, course.start, true, work));
  u64 item = hand.after(course.start, !course.steps.front().isNegative);
  Departure before{.angle = course.ring.at(course.start)};
  for (u64 turn = 1; turn <= course.ring.n; ++turn) {
    const auto [size, isBack] = course.steps[(turn - 1) % course.steps.size()];
    hand.said.clear();
    for (u64 count = 1; count <= ((size - 1) % (course.ring.n - turn + 1)) + 1;) {
      item = hand.after(item, isBack);
      if (!hand.done.contains(item)) hand.said[item] = count++;
    }
    hand.done.insert(item);
    REQUIRE(order[turn - 1] == item);
    REQUIRE(ring.itemOn(turn, work) == item);
    REQUIRE(ring.turnOf(item, work) == turn);
    hand.check(ring.frame(turn, item, turn % 3 == 0 ? course.ring.first : item, true, work));

    const Departure& now = departures[turn - 1];
    REQUIRE(now.number == item);
    REQUIRE(std::abs(std::remainder(now.angle - course.ring.at(item), 1)) < 1e-9);
    REQUIRE((isBack ? -1 : 1) * (now.angle - before.angle) ==
            doctest::Approx(now.laps - before.laps));
    before = now;
  }
}

/// One move, in 128 bits.
u64 moved(const Ring& ring, u64 number, Signed step) {
  const u128 forward = step.isNegative ? ring.n - (step.size % ring.n) : step.size;
  return ring.first + static_cast<u64>((forward + (number - ring.first)) % ring.n);
}

} // namespace

TEST_CASE("ring: every small walk matches one made by hand") {
  forSmallCourses(true, [](const Course& course) {
    checkWalk(course, (course.ring.n * course.steps.size()) + 1);
  });
}

TEST_CASE("ring: a walk on a large ring shades the places that it has visited") {
  Random random(1);
  for (const u64 n : {101U, 120U, 180U, 256U}) {
    for (const u64 steps : {1U, 2U, 5U, 40U}) checkWalk(randomCourse(random, n, steps, 9), 300);
  }
}

TEST_CASE("ring: a walk is exact at the 64-bit edges") {
  Random random(2);
  for (const u64 n : edges) {
    for (const u64 moves : edges) {
      Course course = randomCourse(random, n, random.between(1, 4), 64);
      course.steps.back().size = edges[random.between(0, edges.size() - 1)];
      const Walk walk(course);
      // Each move follows from the one before, and the first rounds from the start.
      REQUIRE(walk.at(moves) == moved(course.ring, walk.at(moves - 1), course.stepOn(moves)));
      u64 place = course.start;
      for (u64 move = 1; move <= 12; ++move)
        REQUIRE(walk.at(move) == (place = moved(course.ring, place, course.stepOn(move))));
      const u64 fewest = ring::movesTo(course, walk.at(moves)).value_or(0);
      REQUIRE(fewest <= moves);
      REQUIRE(walk.at(fewest) == walk.at(moves));
      Work work;
      for (const Item& item : frameOf(walk.account(moves, true, work), walk.at(moves)).items) {
        REQUIRE(item.done == (walk.movesTo(item.number).value_or(u128{moves} + 1) <= moves));
      }
    }
  }
}

TEST_CASE("ring: laps and fewest moves may pass 64 bits") {
  const Course one{
      .ring = {.n = 1, .first = 1}, .start = 1, .steps = {{.size = maxU64, .isNegative = true}}};
  CHECK(ring::lapsAfter(one, maxU64) == "-340282366920938463426481119284349108225");
  const Course slow{.ring = {.n = maxU64, .first = 0}, .start = 0, .steps = {{.size = 1}, {}}};
  CHECK(ring::movesTo(slow, 1ULL << 63) == maxU64);
  CHECK(errorOf([&] { ring::movesTo(slow, (1ULL << 63) + 1); }).reason == "too-many-moves");
}

TEST_CASE("ring: all small counting out matches a count said aloud") {
  forSmallCourses(false, checkCounting);
  Random random(3);
  for (const u64 n : {41U, 101U, 257U}) {
    for (const u64 steps : {1U, 1U, 1U, 2U, 7U}) {
      for (const u64 bits : {4U, 64U}) checkCounting(randomCourse(random, n, steps, bits));
    }
  }
}

TEST_CASE("ring: changing counts agree with one count") {
  // Their last count is never reached, but it keeps the list from being taken as one count.
  for (const bool isNegative : {false, true}) {
    Course course{.ring = {.n = 999, .first = 0},
                  .start = 500,
                  .steps = {{.size = maxU64, .isNegative = isNegative}}};
    const std::vector<u32> expected = orderOf(CountingRing(course));
    course.steps.resize(999, course.steps.front());
    course.steps.push_back({.size = 1});
    CHECK(orderOf(CountingRing(course)) == expected);
  }
}

TEST_CASE("ring: one count at the 64-bit edges is Josephus turned and mirrored") {
  Random random(4);
  Work work;
  for (const u64 n : edges) {
    const Course course = randomCourse(random, n, 1, 7);
    const auto [k, isBack] = course.steps.front();
    const u64 turn = random.between(1, n);
    const u64 item = CountingRing(course).itemOn(turn, work);
    const u64 person = CountingRing(n, k).itemOn(turn, work);
    REQUIRE(item == moved(course.ring, course.start, {.size = person - 1, .isNegative = isBack}));
    const Frame frame = CountingRing(course).frame(turn, item, item, true, work);
    REQUIRE(frame.done == turn);
    for (const Item& near : frame.items)
      REQUIRE(near.done == (ring::turnOf(course, near.number, work) <= turn));
  }
}
