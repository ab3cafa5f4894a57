#pragma once

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <span>
#include <type_traits>
#include <vector>

#include "math/rank_stream.hpp"

namespace circlework {

inline constexpr u32 fanOut = 16;

/// One level of a wide tree that counts who is left. A node keeps, for each child, the number of
/// people in the children before it. `Count` is an unsigned type that holds any rank within a node.
template <class Count, u32 Children = fanOut> class CountLevel {
public:
  /// Builds the level above children of these sizes, and replaces them by its own nodes' sizes.
  explicit CountLevel(std::vector<u32>& sizes) : nodes_((sizes.size() + Children - 1) / Children) {
    sizes.resize(nodes_.size() * Children);
    for (std::size_t node = 0; node < nodes_.size(); ++node) {
      u32 total = 0;
      for (u32 child = 0; child < Children; ++child) {
        nodes_[node].before[child] = static_cast<Count>(total - bias);
        total += sizes[(node * Children) + child];
      }
      sizes[node] = total;
    }
    sizes.resize(nodes_.size());
  }

  /// Takes each person in turn out of their node, and moves the search down to the child. A whole
  /// batch at once lets the cache misses overlap.
  [[gnu::noinline]] void descend(std::span<Search> batch) {
    Node* const nodes = nodes_.data();
#pragma clang loop unroll_count(2)
    for (Search& search : batch) {
      const u32 place = search.place;
      Node& node = nodes[place];
      const u32 rank = search.rank - bias;
      const u32 child = takeOut(node, static_cast<Lane>(rank));
      search = {.place = (place * Children) + child,
                .rank = static_cast<Count>(rank - node.before[child])};
    }
  }

private:
  using Lane = std::make_signed_t<Count>;
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Lane;
  struct alignas(Children * sizeof(Count)) Node {
    std::array<Count, Children> before;
  };
  static constexpr std::size_t vectorsPerNode = sizeof(Node) / sizeof(Vector);
  using Masks = std::array<v128_t, vectorsPerNode>;

  /// x86 compares only signed lanes in one instruction, so the narrow counts are stored shifted.
  static constexpr u32 bias = sizeof(Count) < 4 ? std::numeric_limits<Lane>::max() + 1U : 0;

  /// Returns the child that holds `rank`. Comparing gives −1 in just the lanes of the children
  /// after it, which is also the change that they need.
  static u32 takeOut(Node& node, Lane rank) {
    auto* const vectors = reinterpret_cast<Vector*>(node.before.data());
    Masks later{};
    for (std::size_t i = 0; i < later.size(); ++i) {
      const Vector mask = vectors[i] > rank;
      vectors[i] += mask;
      later[i] = std::bit_cast<v128_t>(mask);
    }
    return Children - 1 - static_cast<u32>(std::popcount(bitPerLane(later)));
  }

  static u32 bitPerLane(Masks masks) {
    if constexpr (Children == 4) return wasm_i32x4_bitmask(masks[0]);
    if constexpr (vectorsPerNode == 4) {
      masks[0] = wasm_i16x8_narrow_i32x4(masks[0], masks[1]);
      masks[1] = wasm_i16x8_narrow_i32x4(masks[2], masks[3]);
    }
    if constexpr (vectorsPerNode >= 2) masks[0] = wasm_i8x16_narrow_i16x8(masks[0], masks[1]);
    return wasm_i8x16_bitmask(masks[0]);
  }

  std::vector<Node> nodes_;
};

} // namespace circlework
