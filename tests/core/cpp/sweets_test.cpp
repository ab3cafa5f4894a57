#include <algorithm>

#include "../../support/support.hpp"
#include "base/ranges.hpp"
#include "problems/sweets/sweets.hpp"
#include "ring/counting_ring.hpp"

using namespace circlework;

namespace {

/// The statement, word for word.
std::vector<u64> eatLiterally(std::string bits, u64 k) {
  std::vector<u64> eaten;
  std::size_t at = 0;
  while (bits.find('1') != std::string::npos) {
    for (u64 counted = 0; counted < k && !eaten.empty();) {
      at = (at + 1) % bits.size();
      if (bits[at] != ' ') ++counted;
    }
    bits[at] = ' ';
    eaten.push_back(at + 1);
  }
  return eaten;
}

void checkBothForms(const std::string& bits, u64 k) {
  std::vector<Range> liked;
  for (u64 sweet = 1; sweet <= bits.size(); ++sweet) {
    if (bits[sweet - 1] == '1') liked.push_back({sweet, sweet});
  }
  const std::array tests{sweets::Input{bits.size(), k, {}, bits},
                         sweets::Input{bits.size(), k, mergeRanges(liked), {}}};
  const std::vector<u64> eaten = eatLiterally(bits, k);
  Work work;
  REQUIRE(sweets::eaten(tests, work) == std::vector<u64>(2, eaten.size()));
  for (const sweets::Input& test : tests) {
    REQUIRE(sweets::likedSectors(test) == bits);
    REQUIRE(sweets::likedFrom(test, test.n, test.n + 1) == bits.back() + bits);
  }
  const CountingRing ring(bits.size(), k, true);
  for (u64 turn = 1; turn <= eaten.size(); ++turn)
    REQUIRE(ring.itemOn(turn, work) == eaten[turn - 1]);
}

} // namespace

TEST_CASE("sweets: every small input matches eating one by one") {
  for (u64 n = 1; n <= 8; ++n) {
    for (u64 set = 0; set < (1ULL << n); ++set) {
      std::string bits;
      for (u64 i = 0; i < n; ++i) bits += ((set >> i) & 1U) != 0 ? '1' : '0';
      for (u64 k = 1; k <= n + 3; ++k) checkBothForms(bits, k);
    }
  }
}

TEST_CASE("sweets: the 64-bit edges") {
  for (const u64 n : edges) {
    Work work;
    const std::array inOrder{sweets::Input{n, 1, {{n, n}}, {}}};
    CHECK(sweets::eaten(inOrder, work).front() == n);
    for (const u64 k : edges) {
      const u64 second = n == 1 ? 1 : 2 + ((k - 1) % (n - 1));
      const std::array tests{sweets::Input{n, k, {}, {}}, sweets::Input{n, k, {{1, 1}}, {}},
                             sweets::Input{n, k, {{second, second}}, {}},
                             sweets::Input{n, k, {{1, n}}, {}}};
      REQUIRE(sweets::eaten(tests, work) == std::vector<u64>{0, 1, std::min<u64>(n, 2), n});
    }
  }
}

TEST_CASE("sweets: a click changes one sweet") {
  const sweets::Input ranges{maxU64, 1, {{2, 4}, {6, 6}, {maxU64 - 1, maxU64}}, {}};
  CHECK(sweets::toggled(ranges, 3) == "2,4,6,18446744073709551614-18446744073709551615");
  CHECK(sweets::toggled(ranges, 5) == "2-6,18446744073709551614-18446744073709551615");
  CHECK(sweets::toggled(ranges, maxU64) == "2-4,6,18446744073709551614");
  CHECK(sweets::toggled({3, 1, {{1, 1}}, {}}, 1).empty());
  CHECK(sweets::toggled({3, 1, {}, "101"}, 3) == "100");
}
