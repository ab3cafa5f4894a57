#include "ring/frame.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "math/modular.hpp"

// A place is an item's distance from the top of the ring.
namespace circlework {
namespace {

/// What fits between two frames of an animation, and what is worth waiting for at all.
constexpr double quickSteps = 1.9e6;
constexpr double maxFrameSteps = 1e8;

Item itemAt(Ring ring, u64 number) { return {.number = number, .at = ring.at(number)}; }

std::vector<Item> visibleItems(Ring ring, u64 focus) {
  const bool isSmall = ring.n <= maxDrawnItems;
  const u64 from = isSmall ? 0 : subtractMod(focus - ring.first, magnifiedItems / 2, ring.n);
  std::vector<Item> items(isSmall ? ring.n : magnifiedItems);
  for (u64 i = 0; i < items.size(); ++i) {
    items[i] = itemAt(ring, ring.first + addMod(from, i, ring.n));
  }
  return items;
}

/// How many items are done before some places, which are asked about all at once.
class DoneBefore {
public:
  DoneBefore(const TurnAccount& turn, std::vector<u64> places)
      : places_(std::move(places)),
        counts_(turn.doneAmongFirst ? turn.doneAmongFirst(places_)
                                    : std::vector<u64>(places_.size())) {}

  u64 operator()(u64 place) const {
    return place == 0 ? 0 : counts_[std::ranges::find(places_, place) - places_.begin()];
  }

private:
  std::vector<u64> places_;
  std::vector<u64> counts_;
};

void addCount(Frame& frame, const TurnAccount& turn, u64 after, const DoneBefore& doneBefore) {
  const Ring ring = turn.ring;
  const auto clockwiseTo = [&](u64 number) {
    const u64 place = number - ring.first;
    return turn.isAnticlockwise ? std::pair(place, after) : std::pair(after, place);
  };
  const auto stepsTo = [&](u64 number) {
    const auto [from, to] = clockwiseTo(number);
    return from == to ? ring.n : subtractMod(to, from, ring.n);
  };
  const u64 length = stepsTo(turn.path.back());
  frame.from = shareOf(after, ring.n);
  frame.sweep = (turn.isAnticlockwise ? -1 : 1) * shareOf(length, ring.n);
  for (Item& item : frame.items) {
    const u64 steps = stepsTo(item.number);
    if (steps > length) continue;
    item.along = shareOf(steps, length);
    const auto [from, to] = clockwiseTo(item.number);
    const u64 doneBetween = doneBefore(to) - doneBefore(from + 1) + (to <= from ? frame.done : 0);
    if (turn.counted != Counted::left) {
      item.count = steps < length || turn.counted == Counted::all ? steps : 0;
    } else if (!item.done || steps == length) {
      item.count = steps - doneBetween;
    }
  }
}

} // namespace

void Ring::require(std::string_view field, u64 number) const {
  requireBetween("n", n, 1);
  requireBetween("first", first, 0, 1);
  requireBetween(field, number, first, first + (n - 1));
}

bool TurnAccount::affords(double stepsEach, Work& work) {
  // Besides the arcs there are the magnifier's bounds and the previous turn's item.
  const auto steps = [&](u64 /*k*/) {
    return stepsEach * static_cast<double>(arcs + magnifiedItems + 5);
  };
  for (const u64 count : {maxArcs, u64{90}, u64{36}, u64{12}}) {
    arcs = count;
    if (steps(1) <= quickSteps) break;
  }
  if (steps(1) > maxFrameSteps) return false;
  work.begin(1, steps);
  return true;
}

Frame frameOf(const TurnAccount& turn, u64 focus) {
  const Ring ring = turn.ring;
  ring.require("place", focus);
  Frame frame;
  frame.items = visibleItems(ring, focus);
  frame.count = turn.count;
  for (const u64 number : turn.path) frame.path.push_back(itemAt(ring, number));
  frame.detailed = static_cast<bool>(turn.doneAmongFirst);

  const u64 arcs = ring.n <= maxDrawnItems || !frame.detailed ? 0 : std::min(turn.arcs, ring.n);
  const u64 after = turn.countsAfter.value_or(ring.first) - ring.first;
  std::vector<u64> bounds{after, after + 1, ring.n, frame.items[0].number - ring.first};
  for (const Item& item : frame.items) bounds.push_back(item.number - ring.first + 1);
  for (u64 arc = 1; arc < arcs; ++arc) bounds.push_back(ring.before(arc, arcs));
  const DoneBefore doneBefore(turn, std::move(bounds));

  frame.done = doneBefore(ring.n);
  for (u64 arc = 0; arc < arcs; ++arc) {
    const u64 from = ring.before(arc, arcs);
    const u64 to = ring.before(arc + 1, arcs);
    frame.arcs.push_back(shareOf(doneBefore(to) - doneBefore(from), to - from));
  }
  for (Item& item : frame.items) {
    const u64 place = item.number - ring.first;
    item.done = doneBefore(place + 1) > doneBefore(place);
  }
  if (turn.countsAfter) addCount(frame, turn, after, doneBefore);
  return frame;
}

} // namespace circlework
