#include "problems/wheel/wheel.hpp"

#include <array>

#include "text/judge_reader.hpp"

namespace circlework::wheel {
namespace {

constexpr auto slots = std::to_array<Slot>({{"n", 0}, {"k", 1}, {"s", 2}});

} // namespace

void requireBolt(u64 n, std::string_view field, u64 bolt) {
  Ring{.n = n, .first = 0}.require(field, bolt);
}

bool isOutsideOriginal(const Input& input) {
  return input.n < minBolts || input.n > maxValue || input.k > maxValue;
}

Input readInput(const Token& text) {
  const Record record = JudgeReader(text, slots).readAll();
  const Input input{.n = record.number("n"), .k = record.number("k"), .s = record.number("s")};
  record.locating([&] { requireBolt(input.n, "s", input.s); });
  return input;
}

Forms readForms(const Token& text, Range /*wanted*/) {
  JudgeReader reader(text, slots);
  return {.tests = {reader.readAll().spellings()}, .statedOutput = reader.statedOutput()};
}

} // namespace circlework::wheel
