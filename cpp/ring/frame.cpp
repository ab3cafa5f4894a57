#include "ring/frame.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "math/modular.hpp"

// A place is an item's distance from the top of the ring.
namespace circlework {
namespace {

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

} // namespace

Frame frameOf(const TurnAccount& turn, u64 focus) {
  const Ring ring = turn.ring;
  requireBetween("place", focus, ring.first, ring.first + (ring.n - 1));
  Frame frame;
  frame.items = visibleItems(ring, focus);
  frame.count = turn.count;
  for (const u64 number : turn.path) frame.path.push_back(itemAt(ring, number));
  frame.detailed = static_cast<bool>(turn.doneAmongFirst);
  if (!frame.detailed) return frame;

  const u64 arcs = ring.n <= maxDrawnItems ? 0 : std::min(turn.arcs, ring.n);
  const u64 countFrom = turn.countsAfter ? (*turn.countsAfter - ring.first + 1) % ring.n : 0;
  std::vector<u64> bounds{countFrom, ring.n, frame.items[0].number - ring.first};
  for (const Item& item : frame.items) bounds.push_back(item.number - ring.first + 1);
  for (u64 arc = 1; arc < arcs; ++arc) bounds.push_back(ring.before(arc, arcs));
  const std::vector<u64> counts = turn.doneAmongFirst(bounds);
  const auto doneBefore = [&](u64 place) {
    return place == 0 ? 0 : counts[std::ranges::find(bounds, place) - bounds.begin()];
  };

  for (u64 arc = 0; arc < arcs; ++arc) {
    const u64 from = ring.before(arc, arcs);
    const u64 to = ring.before(arc + 1, arcs);
    frame.arcs.push_back(shareOf(doneBefore(to) - doneBefore(from), to - from));
  }
  for (Item& item : frame.items) {
    const u64 place = item.number - ring.first;
    item.done = doneBefore(place + 1) > doneBefore(place);
  }
  if (!turn.countsAfter) return frame;

  const auto stepsTo = [&](u64 number) {
    return subtractMod(number - ring.first, countFrom, ring.n) + 1;
  };
  const u64 length = stepsTo(turn.path.back());
  frame.from = ring.at(*turn.countsAfter);
  frame.sweep = shareOf(length, ring.n);
  for (Item& item : frame.items) {
    const u64 place = item.number - ring.first;
    const u64 steps = stepsTo(item.number);
    if (steps > length) continue;
    item.along = shareOf(steps, length);
    const u64 skipped =
        doneBefore(place) - doneBefore(countFrom) + (place < countFrom ? doneBefore(ring.n) : 0);
    if (!turn.countsOut) item.count = steps < length ? steps : 0;
    else if (!item.done || steps == length) item.count = steps - skipped;
  }
  return frame;
}

} // namespace circlework
