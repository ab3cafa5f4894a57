#include "problems/ring/judge/terms.hpp"
#include "text/lists.hpp"

namespace circlework::ring {
namespace {

void addItem(std::string& list, std::string_view separator, std::string_view item) {
  list.append(list.empty() ? "" : separator).append(item);
}

std::string asLimit(i128 number) {
  return (number < 0 ? "−" : "") + writeLimit(static_cast<u64>(sizeOf(number)));
}

/// As "n − 1": these keys and a constant, in the letters of those that are read.
std::string sumOf(const Terms& terms, std::initializer_list<Key> keys, i128 constant) {
  std::string sum;
  for (const Key key : keys) {
    const Read* read = terms.readOf(key);
    if (read != nullptr) addItem(sum, " + ", letters[key]);
    constant += read == nullptr ? terms.bounds(key).least : -read->offset;
  }
  if (sum.empty()) return asLimit(constant);
  return constant == 0 ? sum : sum + (constant < 0 ? " − " : " + ") + asLimit(sizeOf(constant));
}

/// The bounds that a key would have if it only kept to the ring.
Span wholeRing(Terms terms, Key key) {
  terms.given[key] = {0, maxU64};
  return terms.bounds(key);
}

std::string limitsOf(const Terms& terms, Read read) {
  const auto [key, offset] = read;
  const Span span = terms.bounds(key);
  const std::string letter(letters[key]);
  std::string least = asLimit(span.least + offset);
  std::string most = asLimit(span.most + offset);
  if (terms.followsRing(key)) {
    const Span ring = wholeRing(terms, key);
    const std::string last = key == Key::moves ? sumOf(terms, {Key::n}, offset)
                                               : sumOf(terms, {Key::first, Key::n}, offset - 1);
    if (key != Key::moves && span.least == ring.least) least = sumOf(terms, {Key::first}, offset);
    if (span.most == ring.most) most = last;
    else if (span.most >= ring.least + terms.bounds(Key::n).least)
      most = "min(" + last + ", " + most + ")";
  }
  if (least == most) return letter + " = " + least;
  const bool skipsZero = key == Key::steps && terms.countsOut && span.holds(0);
  return least + " ≤ " + letter + " ≤ " + most +
         (skipsZero ? ", " + letter + " ≠ " + asLimit(offset) : "");
}

/// Empty if the key is read, or keeps its default.
std::string fixedValueOf(const Terms& terms, Key key) {
  if (terms.readOf(key) != nullptr || !terms.given[key]) return "";
  Terms usual = terms;
  usual.given[key].reset();
  const bool hasDefault = key == Key::first || (terms.followsRing(key) && key != Key::to);
  if (hasDefault && usual.bounds(key) == terms.bounds(key)) return "";
  std::string value = writeWhole(terms.bounds(key).least);
  if (key == Key::steps) {
    for (const Signed step : terms.laterSteps) addItem(value, ",", writeSignedList({{step}}));
  }
  return value;
}

} // namespace

std::string writeTerms(const Terms& terms) {
  std::string text = terms.countsOut ? ";rule=out" : "";
  for (const Key key : allKeys) {
    const std::string value = fixedValueOf(terms, key);
    if (!value.empty()) text.append(";").append(keyNames[key]).append("=").append(value);
  }
  std::string reads;
  std::string bounds;
  for (const auto [key, offset] : terms.reads) {
    const std::string name(keyNames[key]);
    addItem(reads, ",", name + (offset > 0 ? "+" : "") + (offset == 0 ? "" : writeWhole(offset)));
    const Span span = terms.bounds(key);
    if ((key == Key::start || key == Key::to) && span == wholeRing(terms, key)) continue;
    addItem(bounds, ",",
            name + ":" + writeWhole(span.least + offset) + ".." + writeWhole(span.most + offset));
  }
  text.append(";reads=").append(reads);
  text.append(";asks=").append(questions[static_cast<std::size_t>(terms.asks)]);
  return bounds.empty() ? text : text + ";bounds=" + bounds;
}

std::string writeLimits(const Terms& terms) {
  std::string limits;
  for (const Read read : terms.reads) addItem(limits, ", ", limitsOf(terms, read));
  return limits;
}

std::string writeNarrowing(const Terms& part, const Terms& whole) {
  std::string limits;
  for (const auto [key, offset] : whole.reads) {
    const Span span = part.bounds(key);
    if (span == whole.bounds(key) ||
        (part.followsRing(key) && span.most == wholeRing(part, key).most))
      continue;
    const std::string letter(letters[key]);
    if (span.least == whole.bounds(key).least)
      addItem(limits, ", ", letter + " ≤ " + asLimit(span.most + offset));
    else addItem(limits, ", ", limitsOf(part, {key, offset}));
  }
  return limits;
}

} // namespace circlework::ring
