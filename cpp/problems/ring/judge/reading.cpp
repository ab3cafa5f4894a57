#include "problems/ring/judge/terms.hpp"
#include "text/lists.hpp"
#include "text/number.hpp"
#include "text/scan.hpp"
#include "text/tokenizer.hpp"

namespace circlework::ring {
namespace {

/// A whole order of this many is 7 MB of output.
constexpr u64 maxPlayedItems = 1'000'000;
/// A test takes well under a second to solve if its turn or its count is within these.
constexpr u64 maxSolvedTurn = 100'000'000;
constexpr u64 maxSolvedCount = 1'000'000;
/// The terms stand on one line of run.bat, which may have 8191 characters.
constexpr std::size_t maxStepsCharacters = 7000;

/// An error about a key's bounds has one of these for its field.
constexpr ByKey<std::string_view> boundsFields{{"bounds, first", "bounds, n", "bounds, steps",
                                                "bounds, moves", "bounds, start", "bounds, to"}};

i128 readBound(const Token& token) {
  const auto [size, isNegative] = readSignedField(token);
  return isNegative ? -i128{size} : size;
}

/// "n", "steps-1" or "steps + 1".
Read readKey(const Token& token) {
  const std::size_t sign = std::min(token.text.find_first_of("+-"), token.text.size());
  const std::string name = readChoice(token.part(0, sign), "n, start, steps, moves, to, first");
  const Key key = *std::ranges::find(allKeys, name, [](Key one) { return keyNames[one]; });
  if (sign == token.text.size()) return {key};
  if (token.part(sign + 1).trimmed().text != "1") token.fail(Code::syntax, "not-an-offset");
  return {key, token.text[sign] == '-' ? -1 : 1};
}

class TermsReader {
public:
  explicit TermsReader(Token text) {
    while (!text.text.empty()) {
      text.take(1);
      Token value = text.take(text.text.find(';'));
      const std::string_view name = value.take(value.text.find('=')).text;
      value.take(1);
      values_.push_back(value.trimmed().named(name));
    }
  }

  Terms read() {
    readQuestion();
    readReads();
    for (const Key key : allKeys) {
      if (terms_.readOf(key) == nullptr) readFixed(key);
    }
    readBounds();
    for (const Key key : allKeys) {
      if (const std::optional<Span> span = terms_.given[key]) requireValid(key, *span);
    }
    requireSolvable();
    return terms_;
  }

private:
  std::vector<Token> values_;
  Terms terms_;

  /// Empty if there is none.
  [[nodiscard]] Token valueOf(std::string_view name) const {
    const auto found = std::ranges::find(values_, name, &Token::field);
    return found == values_.end() ? Token{.source = "", .text = "", .field = name} : *found;
  }

  [[nodiscard]] bool uses(Key key) const {
    if (key == Key::moves) return terms_.asks == Question::place;
    return key != Key::to || terms_.asks == Question::moves;
  }

  [[noreturn]] void refuse(Key key, Code code, std::string_view reason,
                           NamedTexts details = {}) const {
    const bool isRead = terms_.readOf(key) != nullptr;
    throw Error(code, reason, (isRead ? boundsFields : keyNames)[key], std::move(details));
  }

  /// A value of a key, as a test holds it.
  [[nodiscard]] std::string asRead(Key key, i128 value) const {
    const Read* own = terms_.readOf(key);
    return writeWhole(std::min<i128>(value + (own == nullptr ? 0 : own->offset), maxU64));
  }

  void readQuestion() {
    const Token rule = valueOf("rule");
    const Token asks = valueOf("asks");
    terms_.countsOut = !rule.text.empty() && readChoice(rule, "walk, out") == "out";
    const std::string name = asks.text.empty() ? "place" : readChoice(asks, "place, moves, order");
    terms_.asks = static_cast<Question>(std::ranges::find(questions, name) - questions.begin());
    if (terms_.asks == (terms_.countsOut ? Question::moves : Question::order))
      asks.fail(Code::syntax, "other-rule", {{"rule", terms_.countsOut ? "walk" : "out"}});
  }

  void readReads() {
    Token rest = valueOf("reads");
    for (takeGap(rest); !rest.text.empty(); takeGap(rest)) {
      const Token word = takeWord(rest);
      const Read one = readKey(word);
      if (terms_.readOf(one.key) != nullptr) word.fail(Code::syntax, "named-twice");
      if (!uses(one.key)) word.fail(Code::syntax, "not-used");
      terms_.reads.push_back(one);
    }
    if (terms_.reads.empty()) rest.fail(Code::syntax, "nothing-read");
  }

  /// A number may have commas in it, so the bounds of a key run to the name before the next colon.
  void readBounds() {
    Token rest = valueOf("bounds");
    while (!rest.text.empty()) {
      const std::size_t colon = rest.text.find_first_of(":=");
      if (colon == std::string_view::npos) rest.fail(Code::syntax, "bounds-unnamed");
      const Token name = rest.take(colon).trimmed();
      rest.take(1);
      std::string_view own = rest.text.substr(0, rest.text.find_first_of(":="));
      if (own.size() < rest.text.size()) {
        own.remove_suffix(suffixLength(own, [](char c) { return !isLetter(c); }));
        own.remove_suffix(suffixLength(own, isLetter));
      }
      Token range = rest.take(own.size());
      range.text.remove_suffix(suffixLength(range.text, isSeparator));
      readRangeOf(name, range);
    }
    for (const auto [key, offset] : terms_.reads) {
      if (terms_.given[key]) continue;
      if (key != Key::start && key != Key::to) refuse(key, Code::syntax, "no-bounds");
      terms_.given[key] = {terms_.bounds(Key::first).least, i128{maxU64} - std::max(offset, 0)};
    }
  }

  void readRangeOf(const Token& name, Token range) {
    const Key key = readKey(name).key;
    const Read* own = terms_.readOf(key);
    if (own == nullptr) name.fail(Code::syntax, "not-read");
    if (terms_.given[key]) name.fail(Code::syntax, "named-twice");
    range = range.named(boundsFields[key]);
    const Token low = range.take(range.text.find("..")).trimmed();
    const Token high = range.part(prefixLength(range.text, isOneOf("."))).trimmed();
    if (low.text.empty() || high.text.empty()) refuse(key, Code::syntax, "no-bounds");
    const Span span{readBound(low), readBound(high)};
    if (span.least > span.most) {
      refuse(key, Code::outOfRange, "bounds-reversed",
             {{"min", low.excerpt()}, {"max", high.excerpt()}});
    }
    terms_.given[key] = {span.least - own->offset, span.most - own->offset};
  }

  void readFixed(Key key) {
    if (!uses(key)) return;
    const Token value = valueOf(keyNames[key]);
    const bool hasDefault = key == Key::first || (terms_.followsRing(key) && key != Key::to);
    if (value.text.empty() && hasDefault) return;
    if (value.text.empty()) refuse(key, Code::syntax, "no-value");
    const i128 number = key == Key::steps ? readSteps(value) : readBound(value);
    terms_.given[key] = {number, number};
  }

  /// Returns the first.
  i128 readSteps(const Token& list) {
    std::vector<Signed> steps = readSignedList(list);
    if (steps.empty()) refuse(Key::steps, Code::syntax, "no-value");
    if (writeSignedList(steps).size() > maxStepsCharacters) {
      list.fail(Code::tooLarge, "steps-too-long", {{"limit", std::to_string(maxStepsCharacters)}});
    }
    const auto [size, isNegative] = steps.front();
    if (std::ranges::count(steps, steps.front()) < std::ssize(steps))
      terms_.laterSteps.assign(steps.begin() + 1, steps.end());
    return isNegative ? -i128{size} : size;
  }

  void requireWithin(Key key, Span span, Span valid) const {
    if (span.least < valid.least)
      refuse(key, Code::outOfRange, "bound-too-small", {{"min", asRead(key, valid.least)}});
    if (span.most > valid.most)
      refuse(key, Code::outOfRange, "bound-too-large", {{"max", asRead(key, valid.most)}});
  }

  void requireValid(Key key, Span span) const {
    const Span first = terms_.bounds(Key::first);
    const ByKey<i128> least{
        {0, 1, -i128{maxU64}, terms_.countsOut ? 1 : 0, first.least, first.least}};
    requireWithin(key, span, {least[key], key == Key::first ? 1 : maxU64});
    if (key == Key::steps && terms_.countsOut &&
        (span.least == 0 || span.most == 0 ||
         std::ranges::count(terms_.laterSteps, Signed()) > 0)) {
      refuse(key, Code::outOfRange, "count-of-zero");
    }
    if (!terms_.followsRing(key)) return;
    const i128 last = least[key] + terms_.bounds(Key::n).least - 1;
    if (span.least > last)
      refuse(key, Code::outOfRange, "past-smallest-ring", {{"max", asRead(key, last)}});
    if (span.most < first.most) requireWithin(key, span, {first.most, span.most});
  }

  void requireSolvable() const {
    const i128 n = terms_.bounds(Key::n).most;
    const bool hasChangingSteps = !terms_.laterSteps.empty();
    const auto limit = [&](u64 most) { return NamedTexts{{"limit", asRead(Key::n, most)}}; };
    if (terms_.asks == Question::moves)
      requireWithin(Key::n, {n, n}, {1, maxU64 / (1 + terms_.laterSteps.size())});
    if (!terms_.countsOut) return;
    const bool isTooLargeToPlay = n > i128{maxPlayedItems};
    if (isTooLargeToPlay && terms_.asks == Question::order)
      refuse(Key::n, Code::tooLarge, "order-past-limit", limit(maxPlayedItems));
    if (isTooLargeToPlay && hasChangingSteps)
      refuse(Key::n, Code::tooLarge, "changing-counts", limit(maxPlayedItems));
    if (terms_.bounds(Key::moves).most > i128{maxSolvedTurn} &&
        terms_.bounds(Key::steps).largestSize() > maxSolvedCount) {
      refuse(Key::steps, Code::tooLarge, "past-solving",
             {{"turn", std::to_string(maxSolvedTurn)}, {"count", std::to_string(maxSolvedCount)}});
    }
  }
};

} // namespace

Terms readTerms(const Token& text) {
  try {
    return TermsReader(text).read();
  } catch (Error& error) {
    error.place = {}; // nobody has seen the text that it would point into
    throw;
  }
}

} // namespace circlework::ring
