#include <algorithm>

#include "../../support/support.hpp"
#include "base/ranges.hpp"
#include "math/arc_circle.hpp"
#include "math/divide.hpp"
#include "math/last_marked.hpp"
#include "math/leaving_order.hpp"
#include "math/leaving_turn.hpp"
#include "math/nth_leaver.hpp"
#include "math/rank_stream.hpp"

using namespace circlework;

namespace {

std::vector<u32> collect(CountingOut game, const auto& method) {
  std::vector<u32> order;
  method(game, [&](std::span<const u32> batch) {
    order.insert(order.end(), batch.begin(), batch.end());
    return true;
  });
  return order;
}

void chosenMethod(CountingOut game, const LeaverSink& sink) {
  Work work;
  leavingOrder(game, sink, work);
}

std::vector<Range> randomRanges(Random& random, u64 n, u64 count, u64 sizeBits) {
  std::vector<Range> ranges;
  for (u64 i = 0; i < count; ++i) {
    const u64 first = random.between(1, n);
    ranges.push_back({first, first + std::min(n - first, random.upToBits(sizeBits) - 1)});
  }
  return mergeRanges(ranges);
}

u64 lastMarkedIn(const std::vector<u32>& order, const std::vector<Range>& marked) {
  u64 turn = order.size();
  while (!contains(marked, order[turn - 1])) --turn;
  return turn;
}

u64 lapsThenTree(CountingOut game, const std::vector<Range>& marked, u64 laps) {
  ArcCircle circle(game, marked);
  Work work;
  const auto turn = circle.playLaps(laps);
  return turn ? *turn : circle.playByTree(work);
}

void checkEveryWayToLastMarked(CountingOut game, const std::vector<u32>& order,
                               const std::vector<Range>& marked) {
  Work work;
  const u64 expected = lastMarkedIn(order, marked);
  const auto isMarked = [&](u64 person) { return contains(marked, person); };
  std::string flags;
  for (u64 person = 1; person <= game.n; ++person) flags += isMarked(person) ? '1' : '0';

  REQUIRE(lastMarkedTurn(game, marked, work) == expected);
  REQUIRE(lastFlaggedTurn(game, flags, work) == expected);
  // The search must answer if its tries fit in the budget, and give up if they do not.
  constexpr double searchBudget = 2e5;
  double left = searchBudget;
  for (u64 turn = game.n; turn >= expected; --turn) left -= nthLeaverSteps(game, turn);
  REQUIRE(searchFromTheEnd(game, isMarked, searchBudget, work) ==
          (left >= 0 ? std::optional(expected) : std::nullopt));
  double budget = Work::limit;
  REQUIRE(tryLastMarkedTurn(game, marked, budget) == expected);
  for (const u64 laps : {u64{0}, u64{1}, u64{3}, game.n / 2, game.n}) {
    REQUIRE(lapsThenTree(game, marked, laps) == expected);
  }
}

} // namespace

TEST_CASE("division through doubles is exact, next to multiples too") {
  const auto isExact = [](u64 a, u64 b) {
    const auto [quotient, remainder] = divide(a, b);
    return quotient == a / b && remainder == a % b;
  };
  for (const u64 a : edges) {
    for (const u64 b : edges) REQUIRE(isExact(a, b));
  }
  Random random(9);
  for (int i = 0; i < 100'000; ++i) {
    const u64 a = random.upToBits(64) | (i % 2 == 0 ? u64{1} << 63 : 0);
    const u64 b = random.upToBits(64);
    const u64 multiple = a - (a % b);
    REQUIRE((isExact(a, b) && isExact(multiple, b) && isExact(multiple - 1, b)));
  }
}

TEST_CASE("order: every method matches the simulation on every small input") {
  for (u64 n = 1; n <= 70; ++n) {
    for (u64 k = 1; k <= 72; ++k) {
      const std::vector<u32> expected = simulate({n, k});
      REQUIRE(collect({n, k}, leavingOrderByLaps) == expected);
      REQUIRE(collect({n, k}, leavingOrderByWalk) == expected);
      REQUIRE(collect({n, k}, leavingOrderByTree) == expected);
      if (k % 8 == 0) REQUIRE(collect({n, k}, leavingOrderByParts) == expected);
    }
    for (const u64 k : edges) REQUIRE(collect({n, k}, chosenMethod) == simulate({n, k}));
  }
}

TEST_CASE("order: the methods agree on both sides of the switch-over and of each tree level") {
  for (u64 k = 1; k <= 130; ++k) REQUIRE(collect({2100, k}, chosenMethod) == simulate({2100, k}));
  for (const u64 full : {256, 4096, 65536, 262144, 1048576}) {
    for (const u64 n : {full - 1, full, full + 1}) {
      const std::vector<u32> byLaps = collect({n, 5}, leavingOrderByLaps);
      for (const auto method : {leavingOrderByWalk, leavingOrderByTree, leavingOrderByParts}) {
        REQUIRE(collect({n, 5}, method) == byLaps);
      }
    }
  }
}

TEST_CASE("order: laps match the tree where a count is about as long as what is moved at once") {
  for (const u64 k : {1, 2, 8, 9, 10, 16, 17, 18, 33, 34, 90}) {
    REQUIRE(collect({140'000, k}, leavingOrderByLaps) == collect({140'000, k}, leavingOrderByTree));
  }
}

TEST_CASE("order: the methods agree when the count jumps over blocks and parts") {
  const u64 n = 2'200'000;
  CHECK(collect({n, 70'001}, leavingOrderByWalk) == collect({n, 70'001}, leavingOrderByParts));
  Work work;
  for (const u64 k : {u64{1'000'000'007}, maxU64}) {
    const std::vector<u32> order = collect({n, k}, leavingOrderByParts);
    CHECK(order == collect({n, k}, leavingOrderByTree));
    for (const u64 m : {n / 2, n}) CHECK(order[m - 1] == nthLeaver({n, k}, m, work));
  }
}

TEST_CASE("nth: every switch-over size matches the simulation on every small input") {
  Work work;
  for (u64 n = 1; n <= 24; ++n) {
    for (u64 k = 1; k <= 27; ++k) {
      const std::vector<u32> order = simulate({n, k});
      for (u64 m = 1; m <= n; ++m) {
        REQUIRE(nthLeaver({n, k}, m, work) == order[m - 1]);
        REQUIRE(leavingTurn({n, k}, order[m - 1], work) == m);
        for (u64 size = n - m + 1; size <= n; ++size) {
          REQUIRE(nthLeaverSwitchingAt({n, k}, m, size, work) == order[m - 1]);
        }
      }
    }
  }
}

TEST_CASE("nth: laps match the recurrence at the 64-bit edges, and turns lead back") {
  Work work;
  for (const u64 n : edges) {
    for (const u64 k : edges) {
      for (const u64 m : {std::min<u64>(n, 1), std::min<u64>(n, 2), std::min<u64>(n, 300)}) {
        const u64 person = nthLeaver({n, k}, m, work);
        REQUIRE(nthLeaverSwitchingAt({n, k}, m, n, work) == person);
        REQUIRE(leavingTurn({n, k}, person, work) == m);
        double budget = Work::earlyTry;
        REQUIRE(tryLastMarkedTurn({n, k}, std::array{Range{person, person}}, budget) == m);
      }
    }
  }
}

TEST_CASE("nth and the turn of a person are inverse for huge n") {
  Random random(2);
  Work work;
  for (int i = 0; i < 300; ++i) {
    const CountingOut game{.n = i % 4 == 0 ? maxU64 : random.upToBits(64),
                           .k = random.upToBits(i < 250 ? 11 : 17)};
    const u64 m = game.n - ((random.upToBits(64) - 1) % game.n);
    const u64 person = nthLeaver(game, m, work);
    REQUIRE(leavingTurn(game, person, work) == m);
    double budget = Work::limit;
    REQUIRE(tryLastMarkedTurn(game, std::array{Range{person, person}}, budget) == m);
  }
}

TEST_CASE("last marked: every method matches the simulation on every small set") {
  for (u64 n = 1; n <= 8; ++n) {
    for (u64 k = 1; k <= n + 2; ++k) {
      const std::vector<u32> order = simulate({n, k});
      for (u64 set = 1; set < (1ULL << n); ++set) {
        std::vector<Range> marked;
        for (u64 person = 1; person <= n; ++person) {
          if (((set >> (person - 1)) & 1U) != 0) marked.push_back({person, person});
        }
        checkEveryWayToLastMarked({n, k}, order, mergeRanges(marked));
      }
    }
  }
}

TEST_CASE("last marked and nth: every method matches the whole order on larger circles") {
  Random random(3);
  Work work;
  for (int i = 0; i < 120; ++i) {
    const CountingOut game{.n = random.upToBits(15), .k = random.upToBits(i % 2 == 0 ? 12 : 64)};
    const std::vector<u32> order = collect(game, chosenMethod);
    checkEveryWayToLastMarked(game, order, randomRanges(random, game.n, random.upToBits(9), 8));
    const u64 m = random.between(1, game.n);
    REQUIRE(nthLeaver(game, m, work) == order[m - 1]);
  }
}

TEST_CASE("last marked: a search from the end wins, or gives up and leaves the answer right") {
  const CountingOut game{.n = 200'000, .k = 7};
  const std::vector<u32> order = collect(game, chosenMethod);
  for (const u64 turn : {game.n, game.n - 1, game.n / 2}) {
    std::string flags(game.n, '0');
    for (u64 i = 0; i < turn; ++i) flags[order[i] - 1] = '1';
    Work work;
    CHECK(lastFlaggedTurn(game, flags, work) == turn);
    const auto isFlagged = [&](u64 person) { return flags[person - 1] == '1'; };
    CHECK(searchFromTheEnd(game, isFlagged, 1e4, work).has_value() == (turn > game.n / 2));
  }
}

TEST_CASE("last marked: the tree is exact at its largest size") {
  Work work;
  for (const u64 k : edges) {
    const CountingOut game{.n = RankStream::maxPeople, .k = k};
    const u64 person = nthLeaver(game, 3000, work);
    CHECK(lapsThenTree(game, {{person, person}}, 0) == 3000);
  }
}
