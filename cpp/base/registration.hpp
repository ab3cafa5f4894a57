#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace circlework {

/// A problem defines one of these as a constant for each part that it has, so that no shared code
/// has to name the problem.
template <class Part> class Registration {
public:
  Registration(std::string_view id, const Part& part) noexcept
      : id_(id), part_(&part), earlier_(std::exchange(latest, this)) {}

  /// Null if that problem has no such part.
  static const Part* find(std::string_view id) {
    const Registration* one = latest;
    while (one != nullptr && one->id_ != id) one = one->earlier_;
    return one == nullptr ? nullptr : one->part_;
  }

  /// The problems that have one, as "wheel, cinema", in the order that they are linked.
  static std::string listed() {
    std::string ids;
    for (const Registration* one = latest; one != nullptr; one = one->earlier_)
      ids.insert(0, ids.empty() ? "" : ", ").insert(0, one->id_);
    return ids;
  }

private:
  static inline const Registration* latest = nullptr;
  std::string_view id_;
  const Part* part_;
  const Registration* earlier_;
};

} // namespace circlework
