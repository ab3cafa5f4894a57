#include "problems/ring/ring.hpp"

#include <array>

#include "text/judge_reader.hpp"
#include "text/lists.hpp"

namespace circlework::ring {
namespace {

// Every source has its own order of these, so none may go without its label.
constexpr auto slots = std::to_array<Slot>({{"n", Slot::required},
                                            {"first", Slot::optional},
                                            {"start", Slot::optional},
                                            {"steps", Slot::required, Kind::list},
                                            {"rule", Slot::optional, Kind::word},
                                            {"moves", Slot::optional},
                                            {"to", Slot::optional}});

} // namespace

Input readInput(const Token& text) {
  const Record record = JudgeReader(text, slots).readAll();
  const auto number = [&](std::string_view label) {
    return record.has(label) ? std::optional(record.number(label)) : std::nullopt;
  };
  const Ring ring{.n = record.number("n"), .first = number("first").value_or(1)};
  Input input{.course = {.ring = ring,
                         .start = number("start").value_or(ring.first),
                         .steps = readSignedList(record.token("steps"))},
              .countsOut =
                  record.has("rule") && readChoice(record.token("rule"), "walk, out") == "out",
              .moves = number("moves"),
              .to = number("to")};
  record.locating([&] {
    input.course.require();
    if (input.to) ring.require("to", *input.to);
    if (input.countsOut) {
      input.course.requireCounts();
      requireBetween("moves", input.moves.value_or(1), 1, ring.n);
    } else if (!input.moves && !input.to) {
      throw Error(Code::syntax, "missing", "moves");
    }
  });
  return input;
}

Forms readForms(const Token& text, Range /*wanted*/) {
  JudgeReader reader(text, slots);
  return {.tests = {reader.readAll().spellings()}, .statedOutput = reader.statedOutput()};
}

} // namespace circlework::ring
