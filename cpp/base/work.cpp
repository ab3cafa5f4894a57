#include "base/work.hpp"

#include <algorithm>
#include <string>

namespace circlework {
namespace {

constexpr double stepsBetweenReports = 2e6;

std::string digitsOf(double steps) {
  return std::to_string(static_cast<u64>(std::min(steps, 1e19)));
}

} // namespace

void Work::begin(u64 k, const std::function<Estimate(u64)>& stepsFor) {
  const Estimate steps = stepsFor(k);
  expected_ = steps.likely;
  done_ = reported_ = 0;
  overrun_.reset();
  if (allows(steps.worst)) return;

  u64 workingK = 1;
  while (workingK <= k / 10 && stepsFor(workingK * 10).worst <= limit) workingK *= 10;
  const auto refusal = [&](double needed) {
    NamedTexts details = describe(needed);
    details.emplace_back("k", std::to_string(workingK));
    if (blamesSteps_ && needed > limit)
      return Error(Code::tooLarge, "count-too-slow", "steps", std::move(details));
    return Error(Code::tooLarge, "too-much-work", "k", std::move(details));
  };
  if (!allows(steps.likely)) throw refusal(steps.likely);
  // A caller who allowed less than the limit is told a figure that invites another try.
  if (allowed_ < limit) overrun_ = refusal(std::min({steps.worst, 2 * allowed_, limit}));
}

NamedTexts Work::describe(double steps) {
  return {{"steps", digitsOf(steps)}, {"limit", digitsOf(limit)}};
}

void Work::advance(double steps) {
  done_ += steps;
  if (overrun_ && !allows(done_)) throw Error(*overrun_);
  if (!onProgress_ || done_ - reported_ < stepsBetweenReports) return;
  reported_ = done_;
  onProgress_(std::min(done_ / expected_, 0.99));
}

} // namespace circlework
