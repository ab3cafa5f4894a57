#include <cmath>

#include "math/leaving_order.hpp"
#include "solutions.hpp"

// Known-wrong programs must fail the tests of each example, whatever the seed.
using namespace circlework;

namespace {

constexpr u64 seeds = 60;
constexpr u64 diagnosedSeeds = 2;

i64 floorMod(i64 a, i64 n) { return ((a % n) + n) % n; }

i64 cutTo32(i64 number) { return static_cast<i32>(static_cast<u32>(number)); }

/// For up to three numbers in, and one out.
Program formula(i64 (*answer)(i64, i64, i64)) {
  return [answer](std::istream& in, std::ostream& out) {
    std::array<i64, 3> read{};
    in >> read[0] >> read[1] >> read[2];
    out << answer(read[0], read[1], read[2]);
    return true;
  };
}

i64 wrappedOnce(i64 place, i64 first, i64 n) {
  if (place < first) return place + n;
  return place >= first + n ? place - n : place;
}

using Order = std::vector<u32>;

/// Counts out with `k + more`, and prints what `write` makes of the order.
Program counter(i64 more, void (*write)(const Order&, std::ostream&), bool isSlow = false) {
  return [=](std::istream& in, std::ostream& out) {
    i64 n = 0;
    i64 k = 0;
    in >> n >> k;
    if (isSlow && static_cast<double>(n) * static_cast<double>(n) > stepsPerSecond) return false;
    Order order;
    Work work;
    const auto keep = [&](std::span<const u32> batch) {
      order.insert(order.end(), batch.begin(), batch.end());
      return true;
    };
    const CountingOut game{static_cast<u64>(n), static_cast<u64>(std::max<i64>(k + more, 1))};
    if (n <= 300) order = simulate(game);
    else leavingOrder(game, keep, work);
    write(order, out);
    return true;
  };
}

void printAll(const Order& order, std::ostream& out) {
  for (const u32 person : order) out << person << '\n';
}

void printLast(const Order& order, std::ostream& out) { out << order.back(); }

} // namespace

TEST_CASE("posed: the round house") {
  checkSolutions(
      "ring;moves=1;reads=n,start,steps;bounds=n:1..100,steps:-100..100",
      {{"right", 100, "", formula([](i64 n, i64 a, i64 b) { return floorMod(a - 1 + b, n) + 1; })},
       {"keeps the minus", 0, "negative-remainder",
        formula([](i64 n, i64 a, i64 b) { return ((a - 1 + b) % n) + 1; })},
       {"adds one lap", 0, "negative-remainder",
        formula([](i64 n, i64 a, i64 b) { return ((a - 1 + b + n) % n) + 1; })},
       {"a remainder, as in Python", 0, "zero-for-n",
        formula([](i64 n, i64 a, i64 b) { return floorMod(a + b, n); })},
       {"a remainder, as in C++", 0, "negative-remainderzero-for-n",
        formula([](i64 n, i64 a, i64 b) { return (a + b) % n; })},
       {"adds 1 and takes none away", 0, "off-by-one",
        formula([](i64 n, i64 a, i64 b) { return floorMod(a + b, n) + 1; })},
       {"from 0", 0, "off-by-one",
        formula([](i64 n, i64 a, i64 b) { return floorMod(a - 1 + b, n); })},
       {"backwards", 0, "wrong-direction",
        formula([](i64 n, i64 a, i64 b) { return floorMod(a - 1 - b, n) + 1; })},
       {"drops the sign", 0, "wrong-direction",
        formula([](i64 n, i64 a, i64 b) { return ((a - 1 + std::abs(b)) % n) + 1; })},
       {"an if for each end", 0, "wraps-once",
        formula([](i64 n, i64 a, i64 b) { return wrappedOnce(a + b, 1, n); })},
       {"a straight street", 0, "never-reduced", formula([](i64, i64 a, i64 b) { return a + b; })},
       {"fails on a step of 0", 0, "",
        formula([](i64 n, i64 a, i64 b) { return b == 0 ? 1 + n : floorMod(a - 1 + b, n) + 1; })},
       {"fails on one door", 0, "",
        formula([](i64 n, i64 a, i64 b) { return n == 1 ? 7 : floorMod(a - 1 + b, n) + 1; })}},
      seeds, diagnosedSeeds);
}

TEST_CASE("posed: the ring road") {
  checkSolutions(
      "ring;n=109;first=0;reads=steps,moves;bounds=steps:-1000..1000,moves:0..1000",
      {{"right", 100, "", formula([](i64 v, i64 t, i64) { return floorMod(v * t, 109); })},
       {"keeps the minus", 0, "negative-remainder",
        formula([](i64 v, i64 t, i64) { return v * t % 109; })},
       {"takes from 109", 0, "n-for-zero",
        formula([](i64 v, i64 t, i64) { return v < 0 ? 109 - (-v * t % 109) : v * t % 109; })},
       {"drops the sign", 0, "wrong-direction",
        formula([](i64 v, i64 t, i64) { return std::abs(v * t) % 109; })},
       {"one lap", 0, "wraps-once",
        formula([](i64 v, i64 t, i64) { return wrappedOnce(v * t, 0, 109); })},
       {"16 bits", 0, "", formula([](i64 v, i64 t, i64) {
          return floorMod(static_cast<std::int16_t>(v * t), 109);
        })}},
      seeds, diagnosedSeeds);
}

TEST_CASE("posed: a long walk has products past 32, 53 and 64 bits") {
  checkSolutions("ring;first=0;reads=n,steps,moves;bounds=n:1..10^18,steps:0..10^18,moves:0..10^18",
                 {{"right", 100, "",
                   formula([](i64 n, i64 k, i64 m) { return static_cast<i64>(i128{k} * m % n); })},
                  {"64 bits", 40, "", formula([](i64 n, i64 k, i64 m) {
                     return static_cast<i64>(static_cast<u64>(k % n) * static_cast<u64>(m % n) %
                                             static_cast<u64>(n));
                   })},
                  {"real numbers", 40, "", formula([](i64 n, i64 k, i64 m) {
                     const double way = static_cast<double>(k) * static_cast<double>(m);
                     return static_cast<i64>(std::fmod(way, static_cast<double>(n)));
                   })}},
                 seeds, diagnosedSeeds);
  checkSolutions("ring;moves=1;reads=n,start,steps;bounds=n:1..2e9,steps:0..2e9",
                 {{"a sum in 32 bits", 0, "", formula([](i64 n, i64 a, i64 b) {
                     return floorMod(cutTo32(a - 1 + b), n) + 1;
                   })}},
                 seeds, diagnosedSeeds);
}

TEST_CASE("posed: the fewest moves") {
  checkSolutions(
      "ring;n=12;steps=1;reads=start,to;asks=moves",
      {{"right", 100, "", formula([](i64 s, i64 t, i64) { return floorMod(t - s, 12); })},
       {"a difference", 0, "negative-distance", formula([](i64 s, i64 t, i64) { return t - s; })},
       {"backwards", 0, "wrong-direction",
        formula([](i64 s, i64 t, i64) { return floorMod(s - t, 12); })},
       {"always moves", 0, "",
        formula([](i64 s, i64 t, i64) { return floorMod(t - s - 1, 12) + 1; })}},
      seeds, diagnosedSeeds);
}

TEST_CASE("posed: the whole order") {
  checkSolutions(
      "ring;rule=out;reads=n,steps;asks=order;bounds=n:1..20001,steps:1..10^5",
      {{"right", 100, "", counter(0, printAll)},
       {"closes up a list", 40, "", counter(0, printAll, true)},
       {"passes over k", 0, "", counter(1, printAll)},
       {"from 0", 0, "off-by-one",
        counter(0,
                [](const Order& order, std::ostream& out) {
                  for (const u32 person : order) out << person - 1 << ' ';
                })},
       {"stops at one", 0, "last-missing",
        counter(0, [](const Order& order,
                      std::ostream& out) { printAll({order.begin(), order.end() - 1}, out); })},
       {"no gaps", 0, "no-spaces",
        counter(0,
                [](const Order& order, std::ostream& out) {
                  for (const u32 person : order) out << person;
                })},
       {"as a list", 0, "extra-text",
        counter(0,
                [](const Order& order, std::ostream& out) {
                  for (const u32 person : order) out << (person == order[0] ? "[" : ", ") << person;
                  out << ']';
                })}},
      5, 1);
}

TEST_CASE("posed: who is left") {
  checkSolutions(
      "ring;rule=out;reads=n,steps-1;bounds=n:1..10^5,steps:0..100",
      {{"right", 100, "", counter(1, printLast)},
       {"closes up a list", 40, "", counter(1, printLast, true)},
       {"takes every k-th", 0, "", counter(0, printLast)},
       {"from 0", 0, "off-by-one",
        counter(1, [](const Order& order, std::ostream& out) { out << order.back() - 1; })},
       {"a remainder", 0, "zero-for-n",
        counter(
            1, [](const Order& order, std::ostream& out) { out << order.back() % order.size(); })}},
      10, 1);
}

TEST_CASE("posed: a wrong order is played up to its first wrong item") {
  const auto problem =
      problemNamed("ring;rule=out;reads=n,steps;asks=order;bounds=n:1..9,steps:1..9");
  const std::vector<judge::Run> runs{{"5 3\n", "3 1 4 2 5", judge::Verdict::wrong}};
  const auto failure = judge::assess(problem, 1, runs).failure.value_or(judge::FailedRun());
  const auto [item, printed, right] = failure.difference.value_or(judge::Difference());
  CHECK(item == 3);
  CHECK(printed == "4");
  CHECK(right == "5");
  CHECK(failure.link.back() == NamedTexts::value_type("turn", "3"));
}
