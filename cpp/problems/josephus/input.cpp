#include "problems/josephus/josephus.hpp"

#include <array>

#include "text/judge_reader.hpp"

namespace circlework::josephus {
namespace {

constexpr auto slots = std::to_array<Slot>({{"n", 0}, {"k", 1}});

} // namespace

void requireGame(CountingOut game) {
  requireBetween("n", game.n, 1);
  requireBetween("k", game.k, 1);
}

CountingOut readInput(const Token& text) {
  const Record record = JudgeReader(text).readAll(slots);
  const CountingOut game{.n = record.number("n"), .k = record.number("k")};
  record.locating([&] { requireGame(game); });
  return game;
}

Forms readForms(const Token& text, Range /*wanted*/) {
  return {.tests = {JudgeReader(text).readAll(slots).spellings()}};
}

} // namespace circlework::josephus
