#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <vector>

#include "math/rank_stream.hpp"

namespace circlework {

/// The circle as an array, closed up as the count goes round: [0, kept) have been passed on this
/// lap, and those from `next` on have not. The time goes on moving people, so each is stored as
/// the low 16 bits of their number. The high bits are the same for a whole section of the row.
class Row {
public:
  Row(u32 n, u32 k) : people_(std::make_unique_for_overwrite<PeopleArray>(n + width)), k_(k) {
    for (u32 from = 0; from < n; from += sectionSize) {
      ends_.push_back(std::min(n, from + sectionSize));
    }
  }

  [[gnu::noinline]] void takeOut(std::span<u32> leavers) {
    while (!leavers.empty()) {
      if (numbered_ == section_) numberSection();
      const std::size_t inSection = (ends_[section_] - next_) / k_;
      // Whole vectors overshoot, which is harmless once a vector's worth of people has left.
      const std::size_t count = next_ - kept_ < width ? 0 : std::min(inSection, leavers.size());
      if (count == 0) leavers[0] = takeOne();
      else if (k_ == 1) takeInSection<0>(leavers.first(count));
      else if (k_ == 2) takeInSection<1>(leavers.first(count));
      else if (k_ - 1 <= width / 2) takeInSection<width / 2>(leavers.first(count));
      else takeInSection<width>(leavers.first(count));
      leavers = leavers.subspan(std::max<std::size_t>(count, 1));
    }
  }

private:
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would fill it with zeros first
  using PeopleArray = u16[];
  static constexpr u32 sectionSize = 1 << 16;
  /// The most people who are moved at once.
  static constexpr u32 width = 16;

  /// When the first lap gets there, so that the section is still in the cache when it is read.
  [[gnu::noinline]] void numberSection() {
    u16* const people = people_.get() + (std::size_t{numbered_} * sectionSize);
    const u32 size = ends_[numbered_] - (numbered_ * sectionSize);
    for (u32 i = 0; i < size; ++i) people[i] = static_cast<u16>(i);
    ++numbered_;
  }

  /// Moves `Width` people at once. That is all of a count, unless it is the greatest width.
  template <u32 Width> [[gnu::noinline]] void takeInSection(std::span<u32> leavers) {
    // Locals, or every store would reload the members.
    const u32 skip = Width <= 1 ? Width : k_ - 1;
    const u32 first = (section_ * sectionSize) + 1;
    u16* to = people_.get() + kept_;
    const u16* from = people_.get() + next_;
#pragma clang loop unroll_count(4)
    for (u32& leaver : leavers) {
      leaver = first + from[skip];
      u32 moved = 0;
      do std::memcpy(to + moved, from + moved, Width * sizeof(u16));
      while (Width == width && (moved += Width) < skip);
      to += skip;
      from += skip + 1;
    }
    kept_ = static_cast<u32>(to - people_.get());
    next_ = static_cast<u32>(from - people_.get());
  }

  u32 takeOne() {
    for (u32 skipped = 0;; ++skipped) {
      while (next_ == ends_[section_]) leaveSection();
      if (skipped == k_ - 1) return (section_ * sectionSize) + 1 + people_[next_++];
      people_[kept_++] = people_[next_++];
    }
  }

  void leaveSection() {
    ends_[section_++] = kept_;
    if (section_ == ends_.size()) section_ = kept_ = next_ = 0;
    if (numbered_ == section_) numberSection();
  }

  std::unique_ptr<PeopleArray> people_;
  /// Where each section ends: after closing up for those before `section_`, and before it for
  /// others.
  std::vector<u32> ends_;
  u32 k_;
  u32 section_ = 0;
  u32 numbered_ = 0;
  u32 kept_ = 0;
  u32 next_ = 0;
};

} // namespace circlework
