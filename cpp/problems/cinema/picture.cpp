#include "problems/cinema/together.hpp"

#include <algorithm>

#include "ring/frame.hpp"

namespace circlework::cinema {
namespace {

constexpr std::size_t maxLanes = 5;
/// The timeline stretches this many times to take in the common start.
constexpr u64 maxStretch = 8;

std::vector<u32> soonestHalls(const std::vector<Clock>& halls) {
  std::vector<u32> chosen;
  for (u32 hall = 0; hall < halls.size(); ++hall) {
    chosen.push_back(hall);
    if (chosen.size() <= maxLanes) continue;
    chosen.erase(std::ranges::max_element(chosen, {}, [&](u32 i) { return halls[i].wait; }));
  }
  return chosen;
}

} // namespace

std::vector<Clock> clocks(const Input& input, u64 waited) {
  requireBetween("turn", waited, 0, wait(input));
  std::vector<Clock> result;
  for (const Hall& hall : input.halls) {
    // t + waited may not fit in 64 bits, so everything is counted back from the next start.
    const u64 left = waitFor(hall, input.t) - waited;
    const bool open = input.t >= hall.offset || left == 0;
    const u64 shown = open && left > 0 ? hall.period - left : 0;
    result.push_back({.period = hall.period, .wait = left, .shown = shown, .open = open});
  }
  return result;
}

Timeline timeline(const Input& input) {
  const std::vector<Clock> halls = clocks(input, 0);
  const std::vector<u32> chosen = soonestHalls(halls);
  u64 span = std::ranges::min(halls, {}, &Clock::period).period;
  for (const u32 hall : chosen) span = std::max(span, halls[hall].wait);

  Timeline result;
  if (const auto together = nextTogether(input)) {
    const BigInt distance = *together - input.t;
    const bool isNear = distance <= maxU64 && static_cast<u64>(distance) / maxStretch <= span;
    if (isNear) span = std::max(span, static_cast<u64>(distance));
    result.together = isNear ? shareOf(static_cast<u64>(distance), span) : 2;
  }
  for (const u32 hall : chosen) {
    const auto [period, offset] = input.halls[hall];
    const double first =
        offset < input.t ? -shareOf(input.t - offset, span) : shareOf(offset - input.t, span);
    result.lanes.push_back({.hall = hall,
                            .firstStart = first,
                            .nextStart = shareOf(halls[hall].wait, span),
                            .filmLength = shareOf(period, span)});
  }
  result.minuteLength = shareOf(1, span);
  result.outsideOriginal = isOutsideOriginal(input);
  return result;
}

} // namespace circlework::cinema
