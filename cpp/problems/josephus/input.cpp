#include "problems/josephus/josephus.hpp"

#include <array>

#include "text/judge_reader.hpp"

namespace circlework::josephus {
namespace {

constexpr auto slots = std::to_array<Slot>({{"n", 0}, {"k", 1}});

} // namespace

CountingOut readInput(const Token& text) {
  const Record record = JudgeReader(text, slots).readAll();
  const CountingOut game{.n = record.number("n"), .k = record.number("k")};
  record.locating([&] { requireGame(game); });
  return game;
}

Forms readForms(const Token& text, Range /*wanted*/) {
  JudgeReader reader(text, slots);
  return {.tests = {reader.readAll().spellings()}, .statedOutput = reader.statedOutput()};
}

} // namespace circlework::josephus
