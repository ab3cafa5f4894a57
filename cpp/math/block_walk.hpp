#pragma once

#include <utility>
#include <vector>

#include "math/rank_stream.hpp"

namespace circlework {

/// Within a lap the ranks only rise, so each is found by walking on from the block of the last.
class BlockWalk {
public:
  BlockWalk(std::vector<u32> sizes, u32 k) : sizes_(std::move(sizes)), skip_(k - 1), rank_(k - 1) {}

  /// Starts the search for each of the next to leave at their block.
  [[gnu::noinline]] void takeOut(std::span<Search> batch) {
    // Locals, or every store to the batch would reload the members.
    const std::span sizes = sizes_;
    const u32 skip = skip_;
    u32 block = block_;
    u32 rank = rank_;
    u32 size = sizes[block];
    for (Search& search : batch) {
      while (rank >= size) {
        rank -= size;
        sizes[block] = size;
        block = block + 1 == sizes.size() ? 0 : block + 1;
        size = sizes[block];
      }
      search = {.place = block, .rank = rank};
      --size;
      rank += skip;
    }
    sizes[block] = size;
    block_ = block;
    rank_ = rank;
  }

private:
  std::vector<u32> sizes_;
  u32 skip_;
  u32 rank_;
  u32 block_ = 0;
};

} // namespace circlework
