#pragma once

#include <algorithm>
#include <vector>

#include "math/rank_stream.hpp"

namespace circlework {

/// Holds searches back in a queue for each part of a tree, so that a part is brought into the cache
/// once for many. Parts do not affect each other, so only the order within a queue matters.
class PartQueues {
public:
  explicit PartQueues(std::size_t parts)
      : lengths_(parts), slots_(parts * stride), arrivals_(slots_.size()) {}

  [[nodiscard]] bool hasRoom() const { return std::ranges::max(lengths_) < enough; }
  [[nodiscard]] bool hasPeople() const { return collected_ < added_; }

  /// The searches are at their parts. Needs hasRoom().
  [[gnu::noinline]] void add(std::span<const Search> batch) {
    u32* const lengths = lengths_.data();
    u32* const slots = slots_.data();
    auto arrival = std::span(arrivals_).subspan(added_).begin();
    for (const auto [part, rank] : batch) {
      const u32 slot = (part * stride) + lengths[part]++;
      slots[slot] = rank;
      *arrival++ = slot;
    }
    added_ += batch.size();
  }

  /// Empties the queues. `find` gets a batch of searches in one part, and writes their people.
  void finish(const auto& find) {
    std::vector<Search> batch;
    for (u32 part = 0; part < lengths_.size(); ++part) {
      for (u32 done = 0; done < lengths_[part]; done += batchSize) {
        batch.resize(std::min(batchSize, lengths_[part] - done));
        const std::span slots(&slots_[(part * stride) + done], batch.size());
        restore(part, slots, batch);
        find(std::span(batch), slots);
      }
      lengths_[part] = 0;
    }
  }

  /// Writes the people of the next batch, in the order that their searches were added.
  [[gnu::noinline]] void collect(std::span<u32> people) {
    const u32* const slots = slots_.data();
    const u32* arrival = &arrivals_[collected_];
    for (u32& person : people) person = slots[*arrival++];
    collected_ += people.size();
    if (!hasPeople()) added_ = collected_ = 0;
  }

private:
  static constexpr u32 enough = 1 << 16;
  /// The odd cache line keeps the queues' ends from competing for one place in the cache.
  static constexpr std::size_t stride = enough + batchSize + 16;

  [[gnu::noinline]] static void restore(u32 part, std::span<const u32> ranks,
                                        std::span<Search> batch) {
    for (std::size_t i = 0; i < batch.size(); ++i) batch[i] = {.place = part, .rank = ranks[i]};
  }

  std::vector<u32> lengths_;
  /// A rank while it waits, and then its person.
  std::vector<u32> slots_;
  /// The slots in the order that they were filled.
  std::vector<u32> arrivals_;
  std::size_t added_ = 0;
  std::size_t collected_ = 0;
};

} // namespace circlework
