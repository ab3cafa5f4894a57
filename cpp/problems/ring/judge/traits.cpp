#include "problems/ring/judge/judge.hpp"

namespace circlework::ring {

std::optional<i128> wayOf(const Terms& terms, const Numbers& test) {
  const std::vector<Signed> steps = terms.courseOf(test).steps;
  const auto moves = static_cast<u64>(test[Key::moves]);
  i128 way = 0;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const u128 covered =
        u128{steps[i].size} * ((moves / steps.size()) + (i < moves % steps.size() ? 1 : 0));
    if (covered >> 110 != 0) return std::nullopt;
    way += steps[i].isNegative ? -static_cast<i128>(covered) : static_cast<i128>(covered);
  }
  return way;
}

void inspect(const Terms& terms, const Numbers& test, u64 answer, judge::Traits& traits) {
  for (const auto [key, offset] : terms.reads) {
    const i128 number = test[key] + offset;
    traits.values.push_back({letters[key], static_cast<u64>(sizeOf(number)), number < 0});
  }
  const auto [first, n, step, moves, start, to] = test.items;
  const bool isPlace = terms.asks == Question::place;
  // The general causes speak of n, so they need it to be the size of the ring.
  if (const Read* size = terms.readOf(Key::n); isPlace && (size == nullptr || size->offset == 0))
    traits.lap = static_cast<u64>(n);

  traits.add(Condition("one-place"), n == 1);
  if (terms.laterSteps.empty()) {
    traits.add(Condition("zero-step"), step == 0);
    traits.add(Condition("negative-step"), step < 0);
    traits.add(Condition("step-of-one"), step == 1);
    traits.add(Condition("whole-laps"), step % n == 0);
    traits.add(Condition("step-over-a-lap"), sizeOf(step) > n);
    traits.add(Condition("step-of-a-lap"), sizeOf(step) >= n);
    traits.add(Condition("step-of-two-laps"), sizeOf(step) >= 2 * n);
  }
  if (isPlace) {
    traits.add(Condition("ends-first"), i128{answer} == first);
    traits.add(Condition("ends-last"), i128{answer} == first + n - 1);
  } else if (terms.asks == Question::moves) {
    traits.add(Condition("never-reached"), answer == 0 && to != start);
    traits.add(Condition("goal-behind"), to < start);
  }
  traits.add(Condition("even-size"), n % 2 == 0);
  if (!isPlace || terms.countsOut) return;
  const i128 way = wayOf(terms, test).value_or(step * (i128{1} << 62));
  traits.add(Condition("no-moves"), moves == 0);
  traits.add(Condition("passes-last"), start + way >= first + n);
  traits.add(Condition("passes-first"), start + way < first);
  traits.add(Condition("way-over-31-bits"), sizeOf(start + way) >> 31 != 0);
  traits.add(Condition("way-over-63-bits"), sizeOf(start + way) >> 63 != 0);
}

std::string vary(const Terms& terms, Numbers test, std::size_t value, u64 number) {
  if (value < terms.reads.size()) {
    const auto [key, offset] = terms.reads[value];
    test[key] = (test[key] + offset < 0 ? -i128{number} : number) - offset;
  }
  return terms.write(terms.fitted(test));
}

judge::Lists retrace(const Terms& terms, const Numbers& test) {
  const i128 moves = terms.asks == Question::moves ? terms.answerOf(test) : test[Key::moves];
  if (moves < 1 || moves > i128{judge::maxListed}) return {};
  const Course course = terms.courseOf(test);
  std::vector<u64> places{course.start};
  while (i128{places.size()} <= moves) places.push_back(Walk(course).at(places.size()));
  return {places};
}

std::optional<judge::Game> countOut(const Terms& terms, const Numbers& test) {
  if (test[Key::moves] > i128{maxDrawnItems}) return std::nullopt;
  const Course course = terms.courseOf(test);
  judge::Game game{.n = course.ring.n, .first = course.ring.first};
  Work work;
  while (i128{game.order.size()} < test[Key::moves])
    game.order.push_back(leaver(course, "moves", game.order.size() + 1, work));
  return game;
}

} // namespace circlework::ring
