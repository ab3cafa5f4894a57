#include "problems/ring/judge/terms.hpp"

#include "text/judge_reader.hpp"
#include "text/number.hpp"

namespace circlework::ring {

std::string writeWhole(i128 number) {
  return (number < 0 ? "-" : "") + std::to_string(static_cast<u64>(sizeOf(number)));
}

const Read* Terms::readOf(Key key) const {
  const auto found = std::ranges::find(reads, key, &Read::key);
  return found == reads.end() ? nullptr : &*found;
}

bool Terms::followsRing(Key key) const {
  return key == Key::start || key == Key::to || (key == Key::moves && countsOut);
}

Span Terms::bounds(Key key) const {
  const Span first = given[Key::first].value_or(Span{1, 1});
  const Span n = given[Key::n].value_or(Span{1, 1});
  if (key == Key::first) return first;
  if (!followsRing(key)) return given[key].value_or(Span());
  const Span ring =
      key == Key::moves ? Span{1, n.most} : Span{first.least, first.most + n.most - 1};
  const Span own = given[key].value_or(key == Key::moves ? n : first);
  return {ring.nearest(own.least), ring.nearest(own.most)};
}

Span Terms::allowed(Key key, const Numbers& earlier) const {
  const Span own = bounds(key);
  if (!followsRing(key)) return own;
  const i128 first = key == Key::moves ? 1 : earlier[Key::first];
  const Span ring{first, first + earlier[Key::n] - 1};
  if (!given[key]) return key == Key::moves ? Span{ring.most, ring.most} : Span{first, first};
  return {ring.nearest(own.least), ring.nearest(own.most)};
}

Numbers Terms::fitted(Numbers wished) const {
  for (const Key key : allKeys) wished[key] = allowed(key, wished).nearest(wished[key]);
  if (countsOut && wished[Key::steps] == 0)
    wished[Key::steps] = bounds(Key::steps).most > 0 ? 1 : -1;
  return wished;
}

Course Terms::courseOf(const Numbers& test) const {
  const i128 step = test[Key::steps];
  Course course{
      .ring = {.n = static_cast<u64>(test[Key::n]), .first = static_cast<u64>(test[Key::first])},
      .start = static_cast<u64>(test[Key::start]),
      .steps = {{.size = static_cast<u64>(sizeOf(step)), .isNegative = step < 0}}};
  course.steps.insert(course.steps.end(), laterSteps.begin(), laterSteps.end());
  return course;
}

i128 Terms::answerOf(const Numbers& test) const {
  const Course course = courseOf(test);
  const auto moves = static_cast<u64>(test[Key::moves]);
  Work work;
  if (countsOut) return leaver(course, "moves", moves, work);
  if (asks == Question::place) return Walk(course).at(moves);
  const std::optional<u64> fewest = movesTo(course, static_cast<u64>(test[Key::to]));
  return fewest ? i128{*fewest} : -1;
}

std::vector<u64> Terms::orderOf(const Numbers& test) const {
  std::vector<u64> order;
  const auto keep = [&](std::span<const u32> batch) {
    order.insert(order.end(), batch.begin(), batch.end());
    return true;
  };
  Work work;
  CountingRing(courseOf(test)).order(keep, work);
  return order;
}

std::vector<Slot> Terms::slots() const {
  std::vector<Slot> all(reads.size());
  for (std::size_t i = 0; i < all.size(); ++i)
    all[i] = {letters[reads[i].key], static_cast<int>(i), Kind::word};
  return all;
}

Numbers Terms::read(const Token& text) const {
  const Record record = JudgeReader(text, slots()).readAll();
  Numbers test;
  for (const Key key : allKeys) {
    const Span span = allowed(key, test);
    test[key] = span.least;
    const Read* own = readOf(key);
    if (own == nullptr) continue;
    const Token& token = record.token(letters[key]);
    const auto [size, isNegative] = readSigned(token);
    test[key] = (isNegative ? -i128{size} : size) - own->offset;
    if (!span.holds(test[key])) {
      token.fail(Code::outOfRange, "outside-bounds",
                 {{"letter", std::string(letters[key])},
                  {"min", writeWhole(span.least + own->offset)},
                  {"max", writeWhole(span.most + own->offset)}});
    }
    if (countsOut && key == Key::steps && test[key] == 0)
      token.fail(Code::outOfRange, "count-of-zero");
  }
  return test;
}

std::string Terms::write(const Numbers& test) const {
  std::string line;
  for (const auto [key, offset] : reads) line.append(writeWhole(test[key] + offset)).push_back(' ');
  line.back() = '\n';
  return line;
}

} // namespace circlework::ring
