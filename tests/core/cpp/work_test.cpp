#include <algorithm>

#include "../../support/support.hpp"
#include "base/ranges.hpp"
#include "math/last_marked.hpp"
#include "math/nth_leaver.hpp"
#include "problems/josephus/josephus.hpp"
#include "problems/sweets/sweets.hpp"
#include "text/lists.hpp"

using namespace circlework;

namespace {

constexpr u64 huge = 1'000'000'000'000'000'000;

u64 eaten(u64 n, u64 k, std::vector<Range> liked, double allowed) {
  Work work(allowed);
  return sweets::eaten(std::array{sweets::inputWithRanges(n, k, std::move(liked))}, work).at(0);
}

std::vector<Range> evenRanges(u64 n, u64 count, u64 length) {
  std::vector<Range> ranges;
  ranges.reserve(count);
  for (u64 i = 0; i < count; ++i) {
    ranges.push_back({.first = (n / count * i) + 2, .last = (n / count * i) + 1 + length});
  }
  return ranges;
}

} // namespace

TEST_CASE("work: any k is within the limit up to n = 10^9, even with the most ranges") {
  Random random(4);
  for (int i = 0; i < 2000; ++i) {
    const CountingOut game{.n = 1'000'000'000, .k = random.upToBits(64)};
    REQUIRE(nthLeaverSteps(game, game.n) <= Work::limit);
    const u64 ranges = i % 2 == 0 ? maxListRanges : random.upToBits(16);
    const Estimate steps = lastMarkedSteps(game, ranges * random.upToBits(12), ranges);
    REQUIRE(steps.likely <= steps.worst);
    REQUIRE(steps.worst <= Work::limit);
  }
}

TEST_CASE("work: k times the number of ranges may be 10^8 for any n") {
  Random random(5);
  for (int i = 0; i < 2000; ++i) {
    const u64 ranges = i % 4 == 0 ? maxListRanges : random.upToBits(16);
    const u64 n = i % 2 == 0 ? maxU64 : std::max(4 * ranges, random.upToBits(64));
    const u64 marked = std::clamp(random.upToBits(64), ranges, n - ranges);
    REQUIRE(lastMarkedSteps({n, 100'000'000 / ranges}, marked, ranges).worst <= Work::limit);
  }
}

TEST_CASE("work: a person's turn costs no more than the survivor") {
  Random random(6);
  for (int i = 0; i < 2000; ++i) {
    const CountingOut game{.n = random.upToBits(64), .k = random.upToBits(64)};
    REQUIRE(lastMarkedSteps(game, 1, 1).worst <= nthLeaverSteps(game, game.n));
  }
}

TEST_CASE("work: a refusal names the ranges where there are several") {
  const auto refusalOf = [](u64 k, u64 ranges) {
    return errorOf([&] { eaten(huge, k, evenRanges(huge, ranges, 1000), Work::limit); });
  };
  const Error error = refusalOf(100'000'000, 1000);
  CHECK(error.reason == "too-many-ranges");
  CHECK(error.details.at(2).second == "100000");
  CHECK(error.details.back().second == "1000");
  CHECK(refusalOf(1'000'000'000'000, 1).reason == "too-much-work");
}

TEST_CASE("work: a job that has started under the whole limit is not refused") {
  Work work;
  work.begin(1, [](u64) { return Estimate(Work::limit, 10 * Work::limit); });
  CHECK_NOTHROW(work.advance(2 * Work::limit));
}

TEST_CASE("work: with many liked, the likely cost is that of a few questions from the end") {
  const Estimate half = lastMarkedSteps({huge, 1'000'000}, huge / 2, 1000);
  CHECK(half.worst > Work::limit);
  CHECK(half.likely < 2e8);
  CHECK(lastMarkedSteps({huge, 100'000'000}, huge / 10 * 9, 2).likely < 3e9);

  const auto liked = evenRanges(huge, 1000, huge / 2000);
  Work work;
  u64 turn = huge - 1;
  while (!contains(liked, 1 + nthLeaver({huge - 1, 1'000'000}, turn, work))) --turn;
  CHECK(eaten(huge, 1'000'000, liked, Work::limit) == turn + 1);
}

TEST_CASE("work: short ranges are not charged for the laps after they have emptied") {
  const auto liked = evenRanges(huge, 1000, 1);
  CHECK(lastMarkedSteps({huge, 3000}, 1000, 1000).worst > 1e8);
  CHECK(eaten(huge, 3000, liked, 2e7) == eaten(huge, 3000, liked, Work::limit));
}

TEST_CASE("work: a job that was likely to fit in less than the limit is refused once it has not") {
  const CountingOut game{huge, 100'000};
  Work unlimited;
  const u64 survivor = josephus::survivor(game, unlimited);
  const Estimate steps = lastMarkedSteps(game, 1, 1);
  REQUIRE(2 * steps.likely < steps.worst);
  Work work(2 * steps.likely);
  CHECK(errorOf([&] { josephus::turnOf(game, survivor, work); }).code == Code::tooLarge);
  CHECK(josephus::turnOf(game, survivor, unlimited) == huge);
}

TEST_CASE("work: a refusal names the limit and a k that works") {
  Work work;
  const Error error = errorOf([&] { josephus::survivor({huge, huge / 10}, work); });
  CHECK(error.code == Code::tooLarge);
  CHECK(error.details.at(1).second == "10000000000");
  CHECK(error.details.at(2).second == "100000000");
}

TEST_CASE("work: a short try comes before the refusal of a turn") {
  Work work;
  const u64 k = 100'000'000'000'000'000;
  CHECK(josephus::turnOf({10 * k, k}, 3 * k, work) == 3);
  CHECK(errorOf([&] { josephus::turnOf({10 * k, k}, 123'456'789, work); }).code == Code::tooLarge);
}

TEST_CASE("work: progress rises to the end") {
  std::vector<double> shares;
  Work work(Work::limit, [&](double share) { shares.push_back(share); });
  josephus::survivor({huge, 1'000'000}, work);
  REQUIRE(shares.size() > 5);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() > 0.9);
  CHECK(shares.back() < 1);
}
