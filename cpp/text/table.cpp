#include "text/table.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "text/heading.hpp"
#include "text/number.hpp"
#include "text/scan.hpp"
#include "text/tokenizer.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

constexpr std::size_t maxTitleBytes = 2048;

bool isTitle(std::string_view line) {
  if (line.starts_with("sep=")) return true; // Excel's note of the delimiter
  line.remove_prefix(
      prefixLength(line, [](char c) { return isSeparator(c) || isOneOf("\"+-")(c); }));
  return line.empty() || (!isDigit(line.front()) && line.find('=') == std::string_view::npos);
}

/// Removes a cell and the delimiter after it. Inside quotes a delimiter is text.
Token takeCell(Token& row, char delimiter) {
  const std::size_t start = prefixLength(row.text, isWordSpace);
  const std::size_t closing =
      row.part(start).text.starts_with('"') ? row.text.find('"', start + 1) : 0;
  const std::size_t end = row.text.find_first_of(
      delimiter == ' ' ? std::string{' ', noBreakSpace} : std::string{delimiter}, closing);
  const Token cell = row.take(end);
  row.take(1);
  return unquoted(cell.trimmed()).trimmed();
}

/// With what was skipped before `rest`, since an empty first cell must not shift the others.
Token wholeLine(const Token& rest) {
  const auto at = static_cast<std::size_t>(rest.text.data() - rest.source.data());
  const std::size_t start = rest.source.substr(0, at).rfind('\n') + 1;
  return {.source = rest.source,
          .text = rest.source.substr(start, at - start + rest.line().text.size()),
          .field = rest.field};
}

/// Empty if the line has a number, or a label's colon.
std::vector<Token> namesIn(Token line, char delimiter) {
  if (line.text.find(':') != std::string_view::npos) return {};
  if (delimiter == ' ') line = line.trimmed();
  std::vector<Token> names;
  while (!line.text.empty()) {
    const Token name = takeCell(line, delimiter);
    if (prefixLength(name.text, isDigit) > 0) return {};
    if (delimiter != ' ' || !name.text.empty()) names.push_back(name);
  }
  return names;
}

/// A column that is neither input, output nor a row's number keeps its own name.
Slot slotFor(const Token& name, std::span<const Slot> slots) {
  if (const Slot* slot = slotLabelled(slots, labelName(name))) return *slot;
  Token rest = name;
  const Heading heading = takeHeading(rest);
  if (!rest.text.empty() || heading.namesInput) return {.label = name.text, .kind = Kind::aside};
  return {.label = heading.namesOutput ? Table::output : "#", .kind = Kind::aside};
}

/// If it has, a label on the line above is not the header of a table with one column.
bool hasLabel(Token text, std::span<const Slot> slots) {
  while (!text.text.empty()) {
    text.take(prefixLength(text.text, [](char c) { return !isLetter(c); }));
    const auto label = labelName(text.take(prefixLength(text.text, isLetter)));
    if (slotLabelled(slots, label) != nullptr) return true;
  }
  return false;
}

bool isUnknown(const Slot& column) {
  return column.kind == Kind::aside && column.label != Table::output && column.label != "#";
}

} // namespace

std::optional<Table> Table::take(Token& rest, std::span<const Slot> slots) {
  const auto isLabel = [&](const Token& name) {
    return slotLabelled(slots, labelName(name)) != nullptr;
  };
  std::optional<Table> table;
  const Token text = rest;
  for (std::size_t at = 0; at < std::min(text.text.size(), maxTitleBytes);) {
    const Token line = text.part(at, maxTitleBytes).line();
    if (!isTitle(line.text)) break;
    at += line.text.size() + 1;
    const std::size_t mark = line.trimmed().text.find_first_of(",;\t");
    const char delimiter = mark == std::string_view::npos ? ' ' : line.trimmed().text[mark];
    std::vector<Token> names = namesIn(line, delimiter);
    if (std::ranges::none_of(names, isLabel)) continue;
    if (names.size() == 1 && hasLabel(text.part(at - 1, maxTitleBytes), slots)) continue;
    table.emplace();
    table->names_ = std::move(names);
    table->delimiter_ = delimiter;
    rest = text.part(at - 1);
  }
  return table;
}

bool Table::names(std::string_view label) const {
  return std::ranges::find(names_, label, labelName) != names_.end();
}

std::vector<Slot> Table::arrange(std::span<const Slot> slots) const {
  std::vector<Slot> columns;
  Record named;
  for (const Token& name : names_) {
    Slot column = slotFor(name, slots);
    if (column.kind != Kind::aside) {
      if (named.fills(column)) name.named(column.label).fail(Code::syntax, "given-twice");
      named.add({.token = name.named(column.label), .slot = column});
    }
    column.position = static_cast<int>(columns.size());
    columns.push_back(column);
  }
  for (const Slot& slot : slots) {
    if (slot.position == Slot::optional || named.fills(slot)) continue;
    const auto unknown = std::ranges::find_if(columns, isUnknown);
    if (unknown == columns.end())
      names_.front().named(slot.label).fail(Code::syntax, "column-missing");
    nameOf(*unknown).named(slot.label).fail(Code::syntax, "column-unknown");
  }
  return columns;
}

Token Table::nameOf(const Slot& column) const {
  const Token& name = names_[static_cast<std::size_t>(column.position)];
  if (name.text.find(undecodable) != std::string_view::npos) name.fail(Code::syntax, "undecodable");
  return name;
}

void Table::refuseUnknownNumbers(const Record& row, std::span<const Slot> columns,
                                 std::span<const Slot> slots) const {
  for (const Slot& column : columns) {
    if (isUnknown(column) && prefixLength(row.token(column.label).text, isDigit) > 0) {
      refuseLabel(nameOf(column), slots);
    }
  }
}

bool Table::cutsRow(const Token& rest) const {
  return delimiter_ != ' ' && !rest.text.empty() &&
         wholeLine(rest).trimmed().text.find(delimiter_) != std::string_view::npos;
}

Record Table::takeRow(Token& rest, std::span<const Slot> columns) const {
  Token row = wholeLine(rest);
  rest.take(rest.line().text.size());
  bool hasCell = true;
  const bool endsWithEmptyCell = row.text.ends_with(delimiter_);
  Record record;
  for (const Slot& column : columns) {
    if (!hasCell && column.kind != Kind::aside)
      row.named(column.label).fail(Code::syntax, "missing");
    const bool wasEmpty = row.text.empty();
    const Token cell = takeCell(row, delimiter_).named(column.label);
    hasCell = !row.text.empty() || (endsWithEmptyCell && !wasEmpty);
    if (column.kind == Kind::list) refuseGroupedDigits(cell);
    // Where commas do not separate cells, they are as likely to be decimal.
    const std::size_t comma = delimiter_ == ',' ? std::string_view::npos : cell.text.find(',');
    const bool isNumber = column.kind == Kind::number;
    if (isNumber && comma != std::string_view::npos)
      cell.part(comma, 1).fail(Code::syntax, "ambiguous-comma");
    record.add({.token = cell, .slot = column, .number = isNumber ? readNumberField(cell) : 0});
  }
  row.take(prefixLength(row.text, isSeparator));
  if (!row.text.empty()) row.fail(Code::syntax, "left-over");
  return record;
}

} // namespace circlework
