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

void Work::begin(u64 k, const std::function<double(u64)>& stepsFor) {
  expected_ = stepsFor(k);
  if (allows(expected_)) return;

  u64 workingK = 1;
  while (workingK <= k / 10 && stepsFor(workingK * 10) <= limit) workingK *= 10;
  NamedTexts details = describe(expected_);
  details.emplace_back("k", std::to_string(workingK));
  throw Error(Code::tooLarge, "too-much-work", "k", std::move(details));
}

NamedTexts Work::describe(double steps) {
  return {{"steps", digitsOf(steps)}, {"limit", digitsOf(limit)}};
}

void Work::advance(double steps) {
  done_ += steps;
  if (!onProgress_ || done_ - reported_ < stepsBetweenReports) return;
  reported_ = done_;
  onProgress_(std::min(done_ / expected_, 1.0));
}

} // namespace circlework
