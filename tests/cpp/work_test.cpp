#include <algorithm>

#include "math/last_marked.hpp"
#include "math/nth_leaver.hpp"
#include "problems/josephus/josephus.hpp"
#include "support.hpp"
#include "text/lists.hpp"

using namespace circlework;

TEST_CASE("work: any k is within the limit up to n = 10^9, even with the most ranges") {
  Random random(4);
  for (int i = 0; i < 2000; ++i) {
    const CountingOut game{.n = 1'000'000'000, .k = random.upToBits(64)};
    REQUIRE(nthLeaverSteps(game, game.n) <= Work::limit);
    REQUIRE(lastMarkedSteps(game, i % 2 == 0 ? maxListRanges : random.upToBits(16)) <= Work::limit);
  }
}

TEST_CASE("work: a refusal names the limit and a k that works") {
  Work work;
  const u64 n = 1'000'000'000'000'000'000;
  const Error error = errorOf([&] { josephus::survivor({n, n / 10}, work); });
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
  josephus::survivor({1'000'000'000'000'000'000, 1'000'000}, work);
  REQUIRE(shares.size() > 5);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() > 0.9);
  CHECK(shares[shares.size() - 2] < 1);
}
