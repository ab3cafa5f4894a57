#pragma once

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "base/integers.hpp"

namespace circlework {

inline constexpr u32 fanOut = 16;

/// One level of a 16-way tree that counts who is left. A node keeps, for each child, the number of
/// people in the children before it. `Lane` is a signed type that holds any rank within a node.
template <class Lane> class CountLevel {
public:
  /// Builds the level above children of these sizes, and replaces them by its own nodes' sizes.
  explicit CountLevel(std::vector<u32>& sizes) : nodes_((sizes.size() + fanOut - 1) / fanOut) {
    sizes.resize(nodes_.size() * fanOut);
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      u32 total = 0;
      for (u32 child = 0; child < fanOut; ++child) {
        nodes_[node].before[child] = static_cast<Lane>(total);
        total += sizes[(node * fanOut) + child];
      }
      sizes[node] = total;
    }
    sizes.resize(nodes_.size());
  }

  /// Takes out the person of rank ranks[i] in node places[i], for each i in turn, and rewrites the
  /// pair as a child and a rank within it. A whole batch at once lets the cache misses overlap.
  [[gnu::noinline]] void descend(std::span<u32> places, std::span<u32> ranks) {
    Node* const nodes = nodes_.data();
    for (std::size_t i = 0; i < ranks.size(); ++i) {
      const u32 place = places[i];
      const u32 rank = ranks[i];
      const u32 child = takeOut(nodes[place], static_cast<Lane>(rank));
      ranks[i] = rank - static_cast<u32>(nodes[place].before[child]);
      places[i] = (place * fanOut) + child;
    }
  }

private:
  struct alignas(fanOut * sizeof(Lane)) Node {
    std::array<Lane, fanOut> before;
  };
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Lane;

  /// Returns the child that holds `rank`. Comparing gives −1 in just the lanes of the children
  /// after it, which is also the change that they need.
  static u32 takeOut(Node& node, Lane rank) {
    auto* const vectors = reinterpret_cast<Vector*>(node.before.data());
    std::array<v128_t, sizeof(Lane)> later{};
    for (std::size_t i = 0; i < later.size(); ++i) {
      const Vector mask = vectors[i] > rank;
      vectors[i] += mask;
      later[i] = std::bit_cast<v128_t>(mask);
    }
    if constexpr (sizeof(Lane) == 4) {
      later[0] = wasm_i16x8_narrow_i32x4(later[0], later[1]);
      later[1] = wasm_i16x8_narrow_i32x4(later[2], later[3]);
    }
    if constexpr (sizeof(Lane) >= 2) later[0] = wasm_i8x16_narrow_i16x8(later[0], later[1]);
    return fanOut - 1 - static_cast<u32>(std::popcount(wasm_i8x16_bitmask(later[0])));
  }

  std::vector<Node> nodes_;
};

} // namespace circlework
