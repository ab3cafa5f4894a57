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

JudgeReader readerFor(const Token& text) {
  JudgeReader ahead(text, manyHalls);
  bool hasList = ahead.hasColumn("periods");
  for (std::size_t i = 0; i < manyHalls.size() && !hasList; ++i) {
    const auto value = ahead.skip();
    hasList = value && value->label == "periods";
  }
  return {text, hasList ? manyHalls : twoHalls};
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
  const Record record = readerFor(text).readAll();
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
  JudgeReader reader = readerFor(text);
  const Record record = reader.readAll();
  const auto spelled = [&](std::string_view label) { return record.token(label).spelling(); };
  const NamedTexts form =
      record.has("periods")
          ? record.spellings()
          : NamedTexts{{"periods", spelled("a") + ", " + spelled("b")}, {"t", spelled("t")}};
  return {.tests = {form}, .statedOutput = reader.statedOutput()};
}

} // namespace circlework::cinema
