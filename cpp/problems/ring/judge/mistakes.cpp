#include <numeric>

#include "problems/ring/judge/judge.hpp"

namespace circlework::ring {
namespace {

/// Below this no sum passes 32 bits, so an overflow cannot hide a mistake or pass for one.
constexpr i128 safeSize = i128{1} << 29;
/// A mistake is played turn by turn up to this many.
constexpr i128 maxPlayed = 3000;

/// The ring of one test, in the arithmetic of a pupil's program.
struct Dial {
  i128 first;
  i128 n;

  [[nodiscard]] i128 last() const { return first + n - 1; }
  [[nodiscard]] i128 reduced(i128 place) const { return first + ((((place - first) % n) + n) % n); }
  [[nodiscard]] i128 wrappedOnce(i128 place) const {
    if (place < first) return place + n;
    return place > last() ? place - n : place;
  }
  [[nodiscard]] i128 zeroForN(i128 place) const { return place == n ? 0 : place; }
  [[nodiscard]] i128 nForZero(i128 place) const { return place == 0 ? n : place; }
};

/// The mistakes that change each place of an answer in the same way.
void guessNumbering(Dial dial, i128 start, std::span<const u64> answer, judge::Guesses& guesses) {
  const auto add = [&](Mistake mistake, const std::function<i128(i128)>& change) {
    std::string output;
    for (const u64 place : answer) output.append(writeWhole(change(place))).push_back(' ');
    guesses.add(mistake, output);
  };
  add(Mistake("zero-for-n"), [&](i128 place) { return dial.zeroForN(place); });
  add(Mistake("n-for-zero"), [&](i128 place) { return dial.nForZero(place); });
  for (const int shift : {-1, 1}) {
    add(Mistake("off-by-one"), [&](i128 place) { return place + shift; });
    add(Mistake("off-by-one"), [&](i128 place) { return dial.reduced(place + shift); });
  }
  add(Mistake("wrong-direction"), [&](i128 place) { return dial.reduced((2 * start) - place); });
}

void guessRemainders(Dial dial, i128 end, judge::Guesses& guesses) {
  const auto [first, n] = dial;
  const auto add = [&](Mistake mistake, i128 output) { guesses.add(mistake, writeWhole(output)); };
  // With a lap added first, it goes wrong only from the second lap backwards.
  for (const i128 sum : {end, end + n}) {
    add(Mistake("negative-remainder"), ((sum - first) % n) + first);
    add(Mistake("negative-remainder"), first == 1 ? dial.nForZero(sum % n) : sum % n);
  }
  // A bare remainder makes two mistakes. Each is judged on the inputs that the other cannot touch.
  const i128 bare = end % n;
  guesses.areCertain = bare != 0;
  add(Mistake("negative-remainder"), guesses.areCertain ? bare : dial.reduced(end));
  guesses.areCertain = bare >= 0;
  add(Mistake("zero-for-n"), guesses.areCertain ? bare : dial.reduced(end));
  guesses.areCertain = true;
}

void guessWalk(const Terms& terms, const Numbers& test, i128 way, judge::Guesses& guesses) {
  const auto [first, n, step, moves, start, to] = test.items;
  const Dial dial{first, n};
  const i128 end = start + way;
  const i128 answer = dial.reduced(end);
  const auto add = [&](Mistake mistake, i128 output) { guesses.add(mistake, writeWhole(output)); };
  guessRemainders(dial, end, guesses);
  guessNumbering(dial, start, {{static_cast<u64>(answer)}}, guesses);
  // Many programs treat the two directions apart.
  add(Mistake("zero-for-n"), step < 0 ? dial.zeroForN(answer) : answer);
  add(Mistake("zero-for-n"), step >= 0 ? dial.zeroForN(answer) : answer);
  add(Mistake("n-for-zero"), step < 0 ? dial.nForZero(answer) : answer);
  add(Mistake("n-for-zero"), way < 0 ? dial.nForZero(answer) : answer);
  add(Mistake("wrong-direction"), dial.reduced(start + sizeOf(way)));
  add(Mistake("never-reduced"), end);
  add(Mistake("wraps-once"), dial.wrappedOnce(end));
  add(Mistake("wraps-once"), way < 0 ? dial.wrappedOnce(end) : answer);
  add(Mistake("wraps-once"), way > 0 ? dial.wrappedOnce(end) : answer);

  guesses.areCertain = moves <= maxPlayed;
  const Course course = terms.courseOf(test);
  i128 place = guesses.areCertain ? start : answer;
  for (u64 move = 1; guesses.areCertain && i128{move} <= moves; ++move) {
    const auto [size, isNegative] = course.stepOn(move);
    place = dial.wrappedOnce(place + (isNegative ? -i128{size} : size));
  }
  add(Mistake("wraps-once"), place);
}

void guessSearch(const Terms& terms, const Numbers& test, judge::Guesses& guesses) {
  const auto [first, n, step, moves, start, to] = test.items;
  const Dial dial{first, n};
  const auto addFor = [&](Mistake mistake, i128 goal) {
    Numbers other = test;
    other[Key::to] = dial.reduced(goal);
    guesses.add(mistake, writeWhole(terms.answerOf(other)));
  };
  addFor(Mistake("wrong-direction"), (2 * start) - to);
  addFor(Mistake("wrong-direction"), step < 0 ? (2 * start) - to : to);
  // With a step of 1, these would also be one move too many or too few.
  if (terms.bounds(Key::steps).largestSize() > 1) {
    for (const int shift : {-1, 1}) addFor(Mistake("off-by-one"), to + shift);
  }
  guesses.add(Mistake("negative-distance"), writeWhole(to - start));
}

void guessCounting(const Terms& terms, const Numbers& test, judge::Guesses& guesses) {
  const auto [first, n, step, turn, start, to] = test.items;
  const auto askedIndex = static_cast<std::size_t>(turn - 1);
  const auto asked = [&](std::span<const u64> order) {
    return terms.asks == Question::order ? order : order.subspan(askedIndex, 1);
  };
  const std::vector<u64> order = terms.orderOf(test);
  guessNumbering({first, n}, start, asked(order), guesses);

  const Course course = terms.courseOf(test);
  std::vector<u64> left(order.size());
  std::iota(left.begin(), left.end(), course.ring.first);
  std::vector<u64> restarted;
  while (!left.empty()) {
    const auto place =
        static_cast<std::ptrdiff_t>((course.stepOn(restarted.size() + 1).size - 1) % left.size());
    restarted.push_back(left[static_cast<std::size_t>(place)]);
    left.erase(left.begin() + place);
  }
  guesses.add(Mistake("count-restarts"), writeOrder(asked(restarted)));
  if (terms.asks != Question::order) return;
  guesses.add(Mistake("last-missing"), writeOrder(std::span(order).first(order.size() - 1)));
  std::string glued = writeOrder(order);
  std::erase(glued, ' ');
  guesses.add(Mistake("no-spaces"), glued);
}

} // namespace

void guessMistakes(const Terms& terms, const Numbers& test, judge::Guesses& guesses) {
  if (std::ranges::any_of(test.items, [](i128 number) { return sizeOf(number) > safeSize; }))
    return;
  if (terms.countsOut) {
    if (test[Key::n] <= maxPlayed) guessCounting(terms, test, guesses);
  } else if (terms.asks == Question::moves) {
    guessSearch(terms, test, guesses);
  } else if (const i128 way = wayOf(terms, test).value_or(maxU64); sizeOf(way) <= safeSize) {
    guessWalk(terms, test, way, guesses);
  }
}

} // namespace circlework::ring
