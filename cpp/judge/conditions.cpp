#include "judge/conditions.hpp"

#include <algorithm>

#include "judge/bounds.hpp"

namespace circlework::judge {
namespace {

/// Some sixty conditions are tried, so a fit must be far less likely than one in sixty.
constexpr double maxChance = 1e-5;
/// A loose condition that leaves out fewer than one run in this many tells nothing.
constexpr std::size_t minShareOutside = 6;
/// How many runs a loose condition may have on its failing side for each failure. One that
/// describes the passes says less about the fault, so it must fit better.
constexpr std::size_t maxRunsPerFailure = 4;
constexpr std::size_t maxRunsPerFailureOfPasses = 2;

struct Split {
  std::string condition;
  /// Whether it is the passes that lie inside the condition.
  bool isForPasses = false;
  /// The runs on the side that has every failure, and on the other.
  std::size_t failingSide = 0;
  std::size_t passingSide = 0;
};

/// That so many failures, dealt at random, would all land on that side.
double chanceOf(const Split& split, std::size_t failures) {
  double chance = 1;
  for (std::size_t i = 0; i < failures; ++i) {
    chance *= static_cast<double>(split.failingSide - i) /
              static_cast<double>(split.failingSide + split.passingSide - i);
  }
  return chance;
}

class Separation {
public:
  Separation(std::vector<const Case*> cases, std::size_t values)
      : cases_(std::move(cases)), values_(values) {
    for (const Case* one : cases_) failures_ += fails(*one) ? 1 : 0;
  }

  MaybeCause find(Latitude latitude) {
    if (failures_ == 0) return std::nullopt;
    const Case& sample = *cases_[0];
    for (std::size_t i = 0; i < sample.conditions.size(); ++i) {
      consider(std::string(sample.conditions[i].name), latitude,
               [&](const Case& one) { return one.conditions[i].holds; });
    }
    // A bound round most of the runs is really one round the passes.
    if (latitude.mayBeOfPasses || 2 * failures_ < cases_.size()) {
      for (std::size_t i = 0; i < values_; ++i) considerBounds(i, latitude.mayHaveGap);
    }
    if (!best_) return std::nullopt;
    return Cause(Id("condition"))
        .with("condition", best_->condition)
        .with("side", best_->isForPasses ? "passes" : "fails")
        .with("failures", failures_)
        .with("failingSide", best_->failingSide)
        .with("passingSide", best_->passingSide);
  }

private:
  std::vector<const Case*> cases_;
  std::size_t values_;
  std::size_t failures_ = 0;
  std::optional<Split> best_;

  static bool fails(const Case& one) { return one.run->verdict != Verdict::passed; }

  template <class Holds> void consider(const std::string& name, Latitude latitude, Holds holds) {
    std::size_t inside = 0;
    std::size_t failuresInside = 0;
    for (const Case* one : cases_) {
      inside += holds(*one) ? 1 : 0;
      failuresInside += holds(*one) && fails(*one) ? 1 : 0;
    }
    if (failuresInside != failures_ && (failuresInside != 0 || !latitude.mayBeOfPasses)) return;
    Split split{name, failuresInside == 0, inside, cases_.size() - inside};
    if (split.isForPasses) std::swap(split.failingSide, split.passingSide);
    const std::size_t runsPerFailure =
        split.isForPasses ? maxRunsPerFailureOfPasses : maxRunsPerFailure;
    const bool isCloseEnough =
        split.failingSide == failures_ ||
        (latitude.mayBeLoose && split.failingSide <= runsPerFailure * failures_ &&
         split.passingSide * minShareOutside >= cases_.size());
    if (!isCloseEnough || chanceOf(split, failures_) > maxChance) return;
    if (!best_ || split.failingSide < best_->failingSide) best_ = std::move(split);
  }

  /// A bound is on the size of a value.
  [[nodiscard]] std::string nameOf(std::size_t value) const {
    if (value == cases_[0]->values.size()) return "{answer}";
    const std::string name(cases_[0]->values[value].name);
    const auto isNegative = [&](const Case* one) { return one->values[value].isNegative; };
    return std::ranges::any_of(cases_, isNegative) ? "|" + name + "|" : name;
  }

  /// A bound is tight if the number just outside it has been seen to pass.
  void considerBounds(std::size_t value, bool mayHaveGap) {
    Range failing{.first = maxU64, .last = 0};
    for (const Case* one : cases_) {
      if (!fails(*one)) continue;
      const u64 number = one->numberOf(value);
      failing = {.first = std::min(failing.first, number), .last = std::max(failing.last, number)};
    }
    const auto wasTried = [&](u64 number) {
      return std::ranges::any_of(cases_,
                                 [&](const Case* one) { return one->numberOf(value) == number; });
    };
    const auto bound = [&](const char* sign, u64 shown, Range range) {
      consider(nameOf(value) + sign + writeBound(shown), {}, [&](const Case& one) {
        return one.numberOf(value) >= range.first && one.numberOf(value) <= range.last;
      });
    };
    if (mayHaveGap || wasTried(failing.first - 1))
      bound(" ≥ ", failing.first, {.first = failing.first, .last = maxU64});
    if (wasTried(failing.last + 1)) bound(" ≤ ", failing.last, {.first = 0, .last = failing.last});
    if (failing.first == failing.last) bound(" = ", failing.first, failing);
  }
};

MaybeCause findAmong(Cases cases, bool isSmallOnly, Latitude latitude) {
  // A stall counts once another like it has been seen to run out of the whole time limit.
  const bool hangs = std::ranges::any_of(
      cases, [](const Case& one) { return one.isSmall && one.run->verdict == Verdict::time; });
  std::vector<const Case*> counted;
  bool hasStalls = false;
  for (const Case& one : cases) {
    const bool isStall = one.run->verdict == Verdict::stalled;
    if ((!one.isSmall && (isSmallOnly || isStall)) || (isStall && !hangs)) continue;
    counted.push_back(&one);
    hasStalls = hasStalls || isStall;
  }
  MaybeCause cause = Separation(std::move(counted), countValues(cases)).find(latitude);
  if (cause && isSmallOnly) cause->with("small", "yes");
  if (cause && hasStalls) cause->with("stalls", "yes");
  return cause;
}

} // namespace

MaybeCause findCondition(Cases cases, Latitude latitude) {
  // "n ≥ 10^9", which parts the runs exactly, comes before a product of n that only mostly does.
  const bool mayBeOfPasses = latitude.mayBeOfPasses;
  for (const Latitude allowed :
       {Latitude{.mayBeOfPasses = mayBeOfPasses},
        Latitude{.mayBeOfPasses = mayBeOfPasses, .mayHaveGap = true}, latitude}) {
    // The small inputs come second: alone, they show one fault where the large ones add another.
    for (const bool isSmallOnly : {false, true}) {
      if (MaybeCause cause = findAmong(cases, isSmallOnly, allowed)) return cause;
    }
  }
  return std::nullopt;
}

} // namespace circlework::judge
