#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "base/error.hpp"

namespace circlework {

/// A hot loop returns after this many steps: progress is reported and methods are chosen between
/// calls, and only there do engines swap in optimised code.
inline constexpr u64 stretch = 1 << 15;

/// The steps of a job that ends as soon as it finds its answer.
struct Estimate {
  /// Enough for nine such jobs in ten.
  double likely = 0;
  double worst = 0;

  /// For a job whose length is known.
  Estimate(double steps = 0) : likely(steps), worst(steps) {}
  Estimate(double likelySteps, double worstSteps) : likely(likelySteps), worst(worstSteps) {}
};

/// The budget and the progress of one call, counted in steps: a division and a few additions each.
class Work {
public:
  static constexpr double limit = 1e10;
  /// What a call may spend on the chance of an early answer before it is refused.
  static constexpr double earlyTry = 3e6;

  /// `onProgress` gets the share done, from 0 to 1, every few milliseconds.
  explicit Work(double allowed = limit, std::function<void(double)> onProgress = {})
      : allowed_(allowed), onProgress_(std::move(onProgress)) {}

  /// For an input that has counts in `steps`, and no k for a refusal to speak of.
  void blameSteps() { blamesSteps_ = true; }

  [[nodiscard]] bool allows(double steps) const { return steps <= allowed_; }

  /// Starts a job of `stepsFor(k)` steps if it is likely to fit, or names a k that is sure to.
  /// Under the whole limit, a job that has started is never refused, even if it turns out longer.
  void begin(u64 k, const std::function<Estimate(u64)>& stepsFor);

  /// The details of an error that refuses this many steps.
  static NamedTexts describe(double steps);

  /// Refuses a job that was likely to fit in less than the limit, once it has not.
  void advance(double steps);

private:
  double allowed_;
  std::function<void(double)> onProgress_;
  std::optional<Error> overrun_;
  bool blamesSteps_ = false;
  double expected_ = 1;
  double done_ = 0;
  double reported_ = 0;
};

} // namespace circlework
