#pragma once

#include <map>
#include <set>

#include "../../support/support.hpp"
#include "ring/frame.hpp"

namespace circlework {

/// A ring that is played by hand.
struct HandRing {
  Ring ring;
  std::set<u64> done;
  std::map<u64, u64> said;

  [[nodiscard]] u64 after(u64 item, bool isBack = false) const {
    return ring.first + ((item - ring.first + (isBack ? ring.n - 1 : 1)) % ring.n);
  }

  void check(const Frame& frame) const {
    REQUIRE(frame.items.size() == (ring.n <= maxDrawnItems ? ring.n : magnifiedItems));
    for (const Item& item : frame.items) {
      REQUIRE(item.done == done.contains(item.number));
      REQUIRE(item.count == (said.contains(item.number) ? said.at(item.number) : 0));
    }
    REQUIRE(frame.done == done.size());
    const u64 arcs = frame.arcs.size();
    REQUIRE((arcs == 0) == (ring.n <= maxDrawnItems));
    for (u64 arc = 0; arc < arcs; ++arc) {
      const u64 from = ring.first + (ring.n * arc / arcs);
      const u64 to = ring.first + (ring.n * (arc + 1) / arcs);
      const auto count = std::distance(done.lower_bound(from), done.lower_bound(to));
      REQUIRE(frame.arcs[arc] == shareOf(static_cast<u64>(count), to - from));
    }
  }
};

} // namespace circlework
