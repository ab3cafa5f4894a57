#pragma once

#include <wasm_simd128.h>

#include <array>
#include <bit>
#include <cstddef>
#include <limits>
#include <span>
#include <type_traits>

#include "math/rank_stream.hpp"

namespace circlework {

/// A node of a wide tree that counts who is left. It keeps, for each child, the number of people in
/// the children before it. `Count` is an unsigned type that holds any rank within the node.
template <class Count, u32 Children> class alignas(Children * sizeof(Count)) CountNode {
public:
  [[clang::minsize]] explicit CountNode(std::span<const u32> childSizes) {
    u32 total = 0;
    for (u32 child = 0; child < Children; ++child) {
      before_[child] = static_cast<Count>(total - bias);
      total += childSizes[child];
    }
  }

  /// Takes the person out, and returns their search one level down. Comparing gives −1 in just the
  /// lanes of the children after theirs, which is also the change that those need.
  Search takeOut(Search search) {
    const u32 rank = search.rank - bias;
    auto* const vectors = reinterpret_cast<Vector*>(before_.data());
    Masks later{};
    for (std::size_t i = 0; i < later.size(); ++i) {
      const Vector mask = vectors[i] > static_cast<Lane>(rank);
      vectors[i] += mask;
      later[i] = std::bit_cast<v128_t>(mask);
    }
    const u32 child = Children - 1 - static_cast<u32>(std::popcount(bitPerLane(later)));
    return {.place = (search.place * Children) + child,
            .rank = static_cast<Count>(rank - before_[child])};
  }

private:
  using Lane = std::make_signed_t<Count>;
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Lane;
  using Masks = std::array<v128_t, Children * sizeof(Count) / sizeof(Vector)>;

  /// x86 compares only signed lanes in one instruction, so the narrow counts are stored shifted.
  static constexpr u32 bias = sizeof(Count) < 4 ? std::numeric_limits<Lane>::max() + 1U : 0;

  static u32 bitPerLane(Masks masks) {
    if constexpr (Children == 4) {
      return wasm_i32x4_bitmask(masks[0]);
    } else if constexpr (sizeof(Count) == 1) {
      return wasm_i8x16_bitmask(masks[0]) | (wasm_i8x16_bitmask(masks[1]) << 16);
    } else {
      if constexpr (sizeof(Count) == 4) {
        masks[0] = wasm_i16x8_narrow_i32x4(masks[0], masks[1]);
        masks[1] = wasm_i16x8_narrow_i32x4(masks[2], masks[3]);
      }
      return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8(masks[0], masks[1]));
    }
  }

  std::array<Count, Children> before_{};
};

} // namespace circlework
