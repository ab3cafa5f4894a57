#pragma once

#include <array>

#include "problems/ring/ring.hpp"
#include "text/record.hpp"

// A teacher's own problem: which of the ring's keys a test holds, their bounds, and what is asked.
namespace circlework::ring {

/// What a key may be depends only on those before it.
enum class Key : u8 { first, n, steps, moves, start, to };
inline constexpr std::array allKeys{Key::first, Key::n,     Key::steps,
                                    Key::moves, Key::start, Key::to};

template <class Item> struct ByKey {
  std::array<Item, allKeys.size()> items{};

  constexpr Item& operator[](Key key) { return items[static_cast<std::size_t>(key)]; }
  constexpr const Item& operator[](Key key) const { return items[static_cast<std::size_t>(key)]; }
};

inline constexpr ByKey<std::string_view> keyNames{{"first", "n", "steps", "moves", "start", "to"}};
/// What a statement calls each number as it is read.
inline constexpr ByKey<std::string_view> letters{{"f", "n", "k", "m", "s", "t"}};

/// The keys of one test. Of several steps it has the first.
using Numbers = ByKey<i128>;

inline i128 sizeOf(i128 number) { return number < 0 ? -number : number; }

/// In digits, for a number of at most 2^64−1 in size.
std::string writeWhole(i128 number);

struct Span {
  i128 least = 0;
  i128 most = 0;

  [[nodiscard]] bool holds(i128 number) const { return number >= least && number <= most; }
  [[nodiscard]] i128 nearest(i128 number) const { return std::clamp(number, least, most); }
  [[nodiscard]] i128 largestSize() const { return std::max(sizeOf(least), sizeOf(most)); }

  bool operator==(const Span&) const = default;
};

/// A number of a test, which is its key plus `offset`.
struct Read {
  Key key;
  int offset = 0;
};

enum class Question : u8 { place, moves, order };
inline constexpr auto questions = std::to_array<std::string_view>({"place", "moves", "order"});

struct Terms {
  bool countsOut = false;
  Question asks = Question::place;
  std::vector<Read> reads;
  /// Of the keys, and not of the numbers as they are read. A key that is not read has one value,
  /// or none if it keeps its default.
  ByKey<std::optional<Span>> given;
  /// Those that follow the first.
  std::vector<Signed> laterSteps;

  /// Null if that key is not read.
  [[nodiscard]] const Read* readOf(Key key) const;

  /// Whether a key must also keep to the ring, as a place or a turn of counting out does.
  [[nodiscard]] bool followsRing(Key key) const;

  /// The bounds of a key over all tests.
  [[nodiscard]] Span bounds(Key key) const;

  /// The same in a test that has these earlier keys.
  [[nodiscard]] Span allowed(Key key, const Numbers& earlier) const;

  /// The valid test that is nearest.
  [[nodiscard]] Numbers fitted(Numbers wished) const;

  [[nodiscard]] Course courseOf(const Numbers& test) const;

  /// The place or the fewest moves, or −1 if no moves reach the goal.
  [[nodiscard]] i128 answerOf(const Numbers& test) const;

  [[nodiscard]] std::vector<u64> orderOf(const Numbers& test) const;

  /// The values of one test, by their letters.
  [[nodiscard]] std::vector<Slot> slots() const;

  /// Throws unless the text is one test within the bounds.
  [[nodiscard]] Numbers read(const Token& text) const;

  [[nodiscard]] std::string write(const Numbers& test) const;
};

/// Reads ";key=value" for each key of a link. Throws unless every test can be made and solved.
Terms readTerms(const Token& text);

/// The one spelling that all links to the same problem have. It is safe in a shell's `echo`.
std::string writeTerms(const Terms& terms);

/// As "1 ≤ n ≤ 100, 1 ≤ s ≤ n".
std::string writeLimits(const Terms& terms);

/// As "n ≤ 1000, |k| ≤ 100": what `part` allows less of than `whole`.
std::string writeNarrowing(const Terms& part, const Terms& whole);

} // namespace circlework::ring
