#include "problems/cinema/cinema.hpp"

#include <algorithm>
#include <array>

#include "text/judge_reader.hpp"
#include "text/lists.hpp"

namespace circlework::cinema {
namespace {

constexpr auto twoHalls = std::to_array<Slot>({{"a", 0}, {"b", 1}, {"t", 2}});
constexpr auto manyHalls = std::to_array<Slot>(
    {{"periods", 0, Kind::list}, {"offsets", Slot::optional, Kind::list}, {"t", 1}});

Record readRecord(const Token& text) {
  JudgeReader reader(text);
  JudgeReader ahead = reader;
  for (std::size_t i = 0; i < manyHalls.size(); ++i) {
    const auto value = ahead.skip(manyHalls);
    if (value && value->label == "periods") return reader.readAll(manyHalls);
  }
  return reader.readAll(twoHalls);
}

} // namespace

Input makeInput(std::span<const u64> periods, std::span<const u64> offsets, u64 t) {
  if (periods.empty()) throw Error(Code::syntax, "missing", "periods");
  if (!offsets.empty() && offsets.size() != periods.size()) {
    throw Error(
        Code::syntax, "offset-count", "offsets",
        {{"count", std::to_string(offsets.size())}, {"halls", std::to_string(periods.size())}});
  }
  Input input{.halls = {}, .t = t};
  for (std::size_t i = 0; i < periods.size(); ++i) {
    requireBetween("periods", periods[i], 1);
    input.halls.push_back({.period = periods[i], .offset = offsets.empty() ? 0 : offsets[i]});
  }
  return input;
}

bool isOutsideOriginal(const Input& input) {
  const auto isOutside = [](Hall hall) { return hall.period > maxPeriod || hall.offset != 0; };
  return input.halls.size() != 2 || std::ranges::any_of(input.halls, isOutside) || input.t > maxT;
}

Input readInput(const Token& text) {
  const Record record = readRecord(text);
  const auto list = [&](std::string_view label) {
    return record.has(label) ? readNumberList(record.token(label)) : std::vector<u64>{};
  };
  Input input;
  record.locating([&] {
    std::vector<u64> periods = list("periods");
    for (const std::string_view label : {"a", "b"}) {
      if (!record.has(label)) continue;
      requireBetween(label, record.number(label), 1);
      periods.push_back(record.number(label));
    }
    input = makeInput(periods, list("offsets"), record.number("t"));
  });
  return input;
}

Forms readForms(const Token& text, Range /*wanted*/) {
  const Record record = readRecord(text);
  if (record.has("periods")) return {.tests = {record.spellings()}};
  const auto spelled = [&](std::string_view label) {
    return std::string(record.token(label).text);
  };
  return {.tests = {{{"periods", spelled("a") + ", " + spelled("b")}, {"t", spelled("t")}}}};
}

} // namespace circlework::cinema
