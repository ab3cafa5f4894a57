#include <algorithm>

#include "../../support/support.hpp"
#include "problems/wheel/wheel.hpp"

using namespace circlework;

namespace {

/// The bolts tightened from `first` until one would be tightened twice.
std::vector<u64> tighten(u64 n, u64 k, u64 first) {
  std::vector<u64> bolts;
  for (u64 bolt = first; std::ranges::count(bolts, bolt) == 0;) {
    bolts.push_back(bolt);
    for (u64 passed = 0; passed <= k; ++passed) bolt = bolt + 1 == n ? 0 : bolt + 1;
  }
  return bolts;
}

void checkFrom(u64 n, u64 k, u64 first) {
  const std::vector<u64> bolts = tighten(n, k, first);
  if (bolts.size() == n) REQUIRE(wheel::start({n, k, bolts.back()}) == first);
  else REQUIRE(errorOf([&] { wheel::start({n, k, first}); }).code == Code::noSolution);

  const wheel::Facts facts = wheel::facts({.n = n, .k = k, .s = bolts.back()});
  REQUIRE(facts.reached == bolts.size());
  REQUIRE(facts.afterLock == first);
  Work work;
  REQUIRE(std::ranges::equal(wheel::frame(n, k, first, bolts.size(), 0, work).path, bolts, {},
                             &Item::number));
  for (u64 i = 0; i < n; ++i) {
    REQUIRE(wheel::boltAt(n, k, first, i + bolts.size()) == bolts[i % bolts.size()]);
    const auto moves = static_cast<u64>(std::ranges::find(bolts, i) - bolts.begin());
    REQUIRE(wheel::movesTo(n, k, first, i).value_or(bolts.size()) == moves);
  }
}

} // namespace

TEST_CASE("wheel: every small input matches tightening bolt by bolt") {
  for (u64 n = 1; n <= 18; ++n) {
    for (u64 k = 0; k <= (2 * n) + 1; ++k) {
      for (u64 first = 0; first < n; ++first) checkFrom(n, k, first);
    }
  }
}

TEST_CASE("wheel: the 64-bit edges match 128-bit arithmetic") {
  for (const u64 n : edges) {
    for (const u64 k : edges) {
      const auto stride = static_cast<u64>((u128{k} + 1) % n);
      const u64 cycle = n / std::gcd(n, stride);
      if (cycle == n) CHECK(wheel::start({n, k, n - 1}) == (u128{n - 1} + stride) % n);
      for (const u64 moves : edges) {
        const auto bolt = static_cast<u64>(((u128{stride} * moves) + (n - 1)) % n);
        REQUIRE(wheel::boltAt(n, k, n - 1, moves) == bolt);
        REQUIRE(wheel::movesTo(n, k, n - 1, bolt) == moves % cycle);
      }
    }
  }
}
