#pragma once

#include <algorithm>
#include <numeric>
#include <span>
#include <vector>

#include "math/rank_stream.hpp"

namespace circlework {

/// Those who are left, in a circular array with a gap where the last one stood. A count carries
/// those whom it passes over the gap, in either direction. O(count) a turn, 4 bytes a person.
class GapCircle {
public:
  /// The gap begins far from the array's ends, since counts that go to and fro may stay near it.
  GapCircle(u32 n, std::span<const Signed> counts)
      : counts_(counts), slots_(n + block), at_{.left = n, .gap = n / 2, .next = (n / 2) + block} {
    std::iota(slots_.data(), &slots_[at_.gap], n - at_.gap + 1);
    std::iota(&slots_[at_.next], slots_.data() + slots_.size(), 1);
  }

  /// Writes the next people to leave.
  [[gnu::noinline]] void takeOut(std::span<u32> people) {
    Cursor at = at_; // a copy stays in registers
    const std::span slots = slots_;
    for (u32& person : people) {
      const auto [size, isNegative] = counts_[at.turn];
      const u32 skipped = skippedBy(size, at.left--);
      person = isNegative ? takeBehind(slots, at, skipped) : takeAhead(slots, at, skipped);
      at.turn = at.turn + 1 == counts_.size() ? 0 : at.turn + 1;
    }
    at_ = at;
  }

private:
  /// So many are copied at once. The gap is never shorter, so copying too many does no harm.
  static constexpr u32 block = 16;

  /// Up to so many go one by one. A block would wait for the last one, which it overlaps.
  static constexpr u32 few = 3;

  struct Cursor {
    u32 left;
    /// The gap's first slot, and the first after it. Either may be one past the array's end.
    u32 gap;
    u32 next;
    u32 turn = 0;
  };

  static u32 takeAhead(std::span<u32> slots, Cursor& at, u32 skipped) {
    if (skipped > few && std::max(at.gap, at.next) + skipped + block <= slots.size()) {
      for (u32 i = 0; i < skipped; i += block) copy(&slots[at.gap + i], &slots[at.next + i]);
      at.gap += skipped;
      at.next += skipped;
      return slots[at.next++];
    }
    const auto pass = [&](u32& slot) -> u32& {
      if (slot == slots.size()) slot = 0;
      return slots[slot++];
    };
#pragma clang loop unroll(disable)
    for (; skipped > 0; --skipped) pass(at.gap) = pass(at.next);
    return pass(at.next);
  }

  static u32 takeBehind(std::span<u32> slots, Cursor& at, u32 skipped) {
    if (skipped > few && std::min(at.gap, at.next) >= skipped + block) {
      for (u32 i = block; i < skipped + block; i += block)
        copy(&slots[at.next - i], &slots[at.gap - i]);
      at.gap -= skipped;
      at.next -= skipped;
      return slots[--at.gap];
    }
    const auto pass = [&](u32& slot) -> u32& {
      if (slot == 0) slot = slots.size();
      return slots[--slot];
    };
#pragma clang loop unroll(disable)
    for (; skipped > 0; --skipped) pass(at.next) = pass(at.gap);
    return pass(at.gap);
  }

  /// As one vector, since std::memcpy would leave the wasm for each block.
  static void copy(u32* to, const u32* from) {
    using Block [[gnu::vector_size(4 * block), gnu::aligned(4), gnu::may_alias]] = u32;
    *reinterpret_cast<Block*>(to) = *reinterpret_cast<const Block*>(from);
  }

  std::span<const Signed> counts_;
  std::vector<u32> slots_;
  Cursor at_;
};

} // namespace circlework
