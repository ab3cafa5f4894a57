#include "problems/ring/judge/drawing.hpp"

namespace circlework::ring {
namespace {

using judge::Random;

/// Above this, a test of counting out costs time or output, so there are few of them.
constexpr i128 cheapItems = 3000;

i128 drawFrom(Span span, Random& random) {
  const u128 high = random.next();
  const u128 number = (high << 64) | random.next();
  return span.least + static_cast<i128>(number % static_cast<u128>(span.most - span.least + 1));
}

/// Looks for tests by drawing them.
class Seeker {
public:
  Seeker(const Terms& terms, Random& random) : terms_(terms), random_(random) {}

  /// `steer` may change a test, and is told the attempt. If no test suits, none is added.
  void seek(const Terms& within, const std::function<void(Numbers&, u64)>& steer,
            const std::function<bool(const Numbers&)>& suits) {
    constexpr u64 attempts = 120;
    for (u64 attempt = 0; attempt < attempts; ++attempt) {
      Numbers test = drawn(within, random_);
      steer(test, attempt);
      test = terms_.fitted(test);
      // On fewer places, or with no move, most mistakes give the right answer.
      const bool isTelling =
          test[Key::n] > 2 && (terms_.asks != Question::place || test[Key::moves] > 0);
      if ((!isTelling && attempt < attempts / 2) || !suits(test)) continue;
      found.push_back(test);
      return;
    }
  }

  void seek(const Terms& within, const std::function<bool(const Numbers&)>& suits) {
    seek(within, [](Numbers&, u64) {}, suits);
  }

  std::vector<Numbers> found;

private:
  const Terms& terms_;
  Random& random_;
};

void seekSteps(Seeker& seeker, const Terms& within) {
  struct Step {
    int laps;
    int places;
  };
  for (const auto [laps, places] : std::to_array<Step>({{0, 0},
                                                        {0, 1},
                                                        {0, -1},
                                                        {1, -1},
                                                        {1, 0},
                                                        {1, 1},
                                                        {2, 1},
                                                        {3, -1},
                                                        {-1, 0},
                                                        {-1, -1},
                                                        {-2, -1},
                                                        {-3, 1}})) {
    const auto stepIn = [&](const Numbers& test) { return (laps * test[Key::n]) + places; };
    const auto steer = [&](Numbers& test, u64 attempt) {
      if (attempt % 10 == 9) test[Key::n] = within.bounds(Key::n).least;
      test[Key::steps] = stepIn(test);
    };
    seeker.seek(within, steer,
                [&](const Numbers& test) { return test[Key::steps] == stepIn(test); });
  }
}

/// Changes the start, the moves or the step, by the attempt, so that a walk ends on `place`.
void steerTo(const Terms& terms, i128 place, int sign, Numbers& test, u64 attempt) {
  const i128 n = test[Key::n];
  const i128 first = test[Key::first];
  test[Key::steps] = sign * sizeOf(test[Key::steps]);
  test = terms.fitted(test);
  if (attempt % 3 == 0) {
    test[Key::start] = first + ((test[Key::start] - first + place - terms.answerOf(test) + n) % n);
  } else if (attempt % 3 == 1) {
    const auto moves = Walk(terms.courseOf(test)).movesTo(static_cast<u64>(place)).value_or(0);
    test[Key::moves] = moves == 0 ? n : static_cast<i128>(moves);
  } else {
    test[Key::moves] = 1;
    test[Key::steps] = ((place - test[Key::start] + n) % n) - (sign < 0 ? n : 0);
  }
}

/// The first and the last place as the answer, from either side.
void seekEnds(Seeker& seeker, const Terms& within) {
  const Span steps = within.bounds(Key::steps);
  for (const int sign : {1, -1}) {
    if (sign * steps.nearest(sign) <= 0) continue;
    for (const bool isLast : {false, true}) {
      const auto placeIn = [&](const Numbers& test) {
        return test[Key::first] + (isLast ? test[Key::n] - 1 : 0);
      };
      const auto steer = [&](Numbers& test, u64 attempt) {
        if (!within.countsOut) steerTo(within, placeIn(test), sign, test, attempt);
      };
      seeker.seek(within, steer, [&](const Numbers& test) {
        return sign * test[Key::steps] > 0 && within.answerOf(test) == placeIn(test);
      });
    }
  }
}

void seekGoals(Seeker& seeker, const Terms& within) {
  const auto walkOf = [&](const Numbers& test) { return Walk(within.courseOf(test)); };
  // The start, the next place, and the last one before the start comes again.
  for (const int moves : {0, 1, -1}) {
    const auto goalIn = [&](const Numbers& test) -> i128 {
      const i128 round = test[Key::n] * std::ssize(within.courseOf(test).steps);
      return walkOf(test).at(static_cast<u64>((round + moves) % round));
    };
    seeker.seek(
        within, [&](Numbers& test, u64) { test[Key::to] = goalIn(test); },
        [&](const Numbers& test) { return test[Key::to] == goalIn(test); });
  }
  const auto missesPlaces = [&](const Numbers& test) {
    return walkOf(test).cycles() > 1 && walkOf(test).stride() > 0;
  };
  for (const bool isReached : {true, false}) {
    seeker.seek(within, [&](const Numbers& test) {
      return missesPlaces(test) &&
             (isReached ? within.answerOf(test) > 1 : within.answerOf(test) < 0);
    });
  }
  for (const int side : {1, -1}) {
    seeker.seek(within, [&](const Numbers& test) {
      return side * (test[Key::to] - test[Key::start]) > 0 && within.answerOf(test) > 0;
    });
  }
}

/// Each key in the outer tenth of its span, towards its most or, for the steps, towards `stepsEnd`.
Numbers nearBounds(const Terms& terms, i128 Span::* stepsEnd, Random& random) {
  Numbers test;
  for (const Key key : allKeys) {
    const Span span = terms.allowed(key, test);
    const i128 end = key == Key::steps ? span.*stepsEnd : span.most;
    const i128 room = (span.most - span.least) / 10;
    test[key] = drawFrom({span.nearest(end - room), span.nearest(end + room)}, random);
  }
  test = terms.fitted(test);
  if (terms.asks == Question::moves) test[Key::to] = Walk(terms.courseOf(test)).at(random.next());
  return terms.fitted(test);
}

} // namespace

Numbers drawn(const Terms& terms, Random& random) {
  Numbers test;
  for (const Key key : allKeys) test[key] = drawFrom(terms.allowed(key, test), random);
  return terms.fitted(test);
}

Terms capped(Terms terms, Caps caps) {
  for (const auto& [key, cap] :
       {std::pair(Key::n, caps.n), {Key::steps, caps.steps}, {Key::moves, caps.moves}}) {
    const Read* read = terms.readOf(key);
    if (read == nullptr) continue;
    const Span span = terms.bounds(key);
    const i128 smallest = sizeOf(span.nearest(0) + read->offset);
    const i128 most = smallest > cap ? smallest + cap : cap;
    terms.given[key] = {span.nearest(-most - read->offset), span.nearest(most - read->offset)};
  }
  return terms;
}

std::vector<Numbers> edgeCases(const Terms& terms, Random& random) {
  const bool isCostly = terms.countsOut && terms.bounds(Key::n).least > cheapItems;
  const Terms cheap = terms.countsOut ? capped(terms, {.n = cheapItems}) : terms;
  Seeker seeker(terms, random);
  if (terms.readOf(Key::steps) != nullptr) {
    // With room for a step of three laps.
    seekSteps(seeker,
              capped(cheap, {.n = std::max<i128>(terms.bounds(Key::steps).largestSize() / 3, 5)}));
  }
  if (terms.asks == Question::moves) seekGoals(seeker, terms);
  if (terms.asks == Question::place && !isCostly)
    seekEnds(seeker, terms.countsOut ? capped(terms, {.n = 12}) : terms);
  if (isCostly) seeker.found.resize(std::min<std::size_t>(seeker.found.size(), 2));
  return seeker.found;
}

std::vector<Numbers> extremes(const Terms& terms, Random& random) {
  std::vector<Numbers> tests;
  for (u32 corner = 0; corner < 8; ++corner) {
    const auto end = [&](u32 bit) { return (corner & bit) == 0 ? -i128{maxU64} : i128{maxU64}; };
    tests.push_back(terms.fitted({{end(2), end(4), end(2), end(1), end(2), -end(2)}}));
  }
  const i128 most = terms.bounds(Key::n).most;
  const bool isCostly = terms.countsOut && most > cheapItems;
  for (int i = 0; i < (isCostly ? 1 : 2); ++i) {
    tests.push_back(nearBounds(terms, &Span::most, random));
    if (!isCostly && terms.bounds(Key::steps).least < 0)
      tests.push_back(nearBounds(terms, &Span::least, random));
  }
  for (const i128 n : {i128{10}, i128{10}, most / 100, most / 10, isCostly ? most / 10 : most})
    tests.push_back(drawn(capped(terms, {.n = std::max<i128>(n, 10)}), random));
  // Here each value fits in 32 bits, and a sum or a product may not.
  const i128 fits = maxInt32;
  if (!terms.countsOut)
    tests.push_back(nearBounds(capped(terms, {fits, fits, fits}), &Span::most, random));
  return tests;
}

std::vector<Numbers> samplesOf(const Terms& terms) {
  Random random(0);
  const Terms few = capped(terms, {.n = 8, .moves = 5});
  const Terms small = capped(few, {.steps = std::min<i128>(few.bounds(Key::n).most, 99)});
  const Span steps = small.bounds(Key::steps);
  Seeker seeker(terms, random);
  for (const i128 step : {steps.most, steps.least}) {
    const std::size_t count = seeker.found.size();
    const auto isNew = [&](const Numbers& test) {
      return count == 0 || terms.write(test) != terms.write(seeker.found[0]);
    };
    const auto isClear = [&](const Numbers& test) {
      const i128 own = test[Key::steps];
      const bool isLikeStep = own * (step < 0 ? -1 : 1) > 1 && own % test[Key::n] != 0;
      // The second of a search shows what to print for a goal that is never reached.
      const bool showsAnswer =
          terms.asks != Question::moves || (terms.answerOf(test) > 1) == (count == 0);
      return isNew(test) && test[Key::n] > 4 &&
             test[Key::moves] >= small.bounds(Key::moves).nearest(2) && showsAnswer &&
             (isLikeStep || steps.least == steps.most);
    };
    seeker.seek(small, isClear);
    if (seeker.found.size() == count) seeker.seek(small, isNew);
  }
  return seeker.found;
}

} // namespace circlework::ring
