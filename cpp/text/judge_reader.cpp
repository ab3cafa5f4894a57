#include "text/judge_reader.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/number.hpp"
#include "text/scan.hpp"
#include "text/tokenizer.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

std::string labelAhead(Token rest) {
  takeGap(rest);
  return labelName(takeLabel(rest));
}

const Slot* findSlot(std::span<const Slot> slots, const auto& matches) {
  const auto slot = std::ranges::find_if(slots, matches);
  return slot == slots.end() ? nullptr : &*slot;
}

const Slot* firstUnfilled(std::span<const Slot> slots, const Record& record) {
  return findSlot(slots, [&](const Slot& slot) {
    return slot.position != Slot::optional && !record.fills(slot);
  });
}

/// A text that is all one number in Russian notation, such as 2,5e9, is not two values.
void refuseDecimalComma(const Token& token) {
  const std::string_view text = token.text;
  if (text.size() > maxNumberCharacters || prefixLength(text, isDigit) != 1 ||
      !text.substr(1).starts_with(','))
    return;
  const std::size_t decimals = prefixLength(text.substr(2), isDigit);
  const std::string scale = token.part(2 + decimals).spelling();
  const bool isScaled =
      std::ranges::any_of(std::array{"e", "E", "е", "Е", "*", " *"},
                          [&](const char* sign) { return scale.starts_with(sign); });
  if (decimals > 0 && isScaled && scale.find(',') == std::string_view::npos) {
    token.part(1, 1).fail(Code::syntax, "ambiguous-comma");
  }
}

/// A list runs to the next label or the end of its line; a comma carries it over a line end.
Token takeList(Token& rest) {
  std::size_t length = 0;
  for (Token ahead = rest;; length = rest.text.size() - ahead.text.size()) {
    const std::string_view gap = takeGap(ahead).text;
    const std::size_t lineEnd = gap.find('\n');
    const bool endsLine = lineEnd != std::string_view::npos && gap.find(',') > lineEnd;
    if (ahead.text.empty() || endsLine || !takeLabel(ahead).text.empty()) return rest.take(length);
    takeWord(ahead);
  }
}

bool hasLineEnd(const Token& gap) { return gap.text.find('\n') != std::string_view::npos; }

} // namespace

JudgeReader::JudgeReader(Token text, std::span<const Slot> slots)
    : slots_(slots), table_(Table::take(text, slots)), sample_(cutSample(text, slots)),
      rest_(sample_.values), previous_(rest_.part(0, 0)) {
  if (prefixLength(text.source, isSpace) == text.source.size()) {
    throw Error(Code::syntax, "empty", text.field);
  }
  refuseDecimalComma(rest_.trimmed());
}

Token JudgeReader::takeSeparator() {
  const Token gap = takeGap(rest_);
  if (gap.text.empty() || rest_.text.empty()) return gap;
  const bool isBareComma = gap.text.ends_with(',') && !hasLineEnd(gap);
  if (isBareComma && !labelAhead(rest_).empty()) return gap; // no number goes on with a label
  separators_.add(gap.named(previous_.field));
  if (isBareComma && previousLabelled_) separators_.addLabel();
  return gap;
}

Token JudgeReader::takeValue(Kind kind) {
  if (kind == Kind::list) return takeList(rest_);
  // A label may have its value on the next line.
  if (rest_.text.starts_with('\n')) takeGap(rest_);
  return labelAhead(rest_).empty() ? unquoted(takeWord(rest_)) : rest_.part(0, 0);
}

void JudgeReader::readValue(std::span<const Slot> slots, int position, Record& record) {
  const Token label = takeLabel(rest_);
  const bool labelled = !label.text.empty();
  const Slot* slot =
      labelled ? slotLabelled(slots, labelName(label))
               : findSlot(slots, [&](const Slot& one) { return one.position == position; });
  if (slot == nullptr && labelled) refuseLabel(label, slots);
  if (slot == nullptr && slots.front().position < 0)
    refuseLabel(takeWord(rest_), slots, "no-label");
  if (slot == nullptr || (!labelled && record.fills(*slot))) {
    takeWord(rest_).fail(Code::syntax, "needs-label");
  }
  if (record.fills(*slot)) label.named(slot->label).fail(Code::syntax, "given-twice");

  const Token token = takeValue(slot->kind).named(slot->label);
  if (slot->kind == Kind::list) refuseGroupedDigits(token);
  const bool isNumber = slot->kind == Kind::number;
  if (isNumber) refuseSplitThousands(previous_, token, " ,", previousLabelled_ && !labelled);
  record.add({.token = token, .slot = *slot, .number = isNumber ? readNumber(token) : 0});
  previous_ = token;
  previousLabelled_ = labelled;
}

Record JudgeReader::read(std::span<const Slot> slots) {
  Record record;
  for (int position = 0;; ++position) {
    const Slot* wanted = firstUnfilled(slots, record);
    if (wanted == nullptr) {
      wanted = slotLabelled(slots, labelAhead(rest_));
      if (wanted == nullptr || wanted->position != Slot::optional) return record;
    }
    const Token gap = takeSeparator();
    if (rest_.text.empty()) gap.part(0, 0).named(wanted->label).fail(Code::syntax, "missing");
    readValue(slots, position, record);
  }
}

Record JudgeReader::read() {
  if (table_ && columns_.empty()) columns_ = table_->arrange(slots_);
  Token start = rest_;
  if (hasLineEnd(takeGap(start)) || rest_.text.data() == sample_.values.text.data()) {
    // Each test has its own separators. The length of a string of bits vouches for its n.
    separators_ = Separators(std::ranges::find(slots_, Kind::bits, &Slot::kind) != slots_.end());
    if (!start.text.empty()) rest_ = start;
  }
  const bool isRow = table_ && table_->cutsRow(rest_);
  Record record = isRow ? table_->takeRow(rest_, columns_) : read(table_ ? columns_ : slots_);
  if (table_) table_->refuseUnknownNumbers(record, columns_, slots_);
  // Read across, a table of "3 2⏎7⏎10" has its output among the input.
  if (sample_.isSideBySide && separators_.areRagged()) {
    sample_.outputHeading.fail(Code::syntax, "columns-run-together");
  }
  if (record.has(Table::output)) noteOutput(record.token(Table::output), 1);
  ++tests_;
  return record;
}

Record JudgeReader::readAll() {
  Record record = read();
  expectEnd();
  return record;
}

bool JudgeReader::atEnd() const {
  Token ahead = rest_;
  takeGap(ahead);
  return ahead.text.empty();
}

bool JudgeReader::testsFollow() const {
  constexpr int enoughToTell = 10;
  JudgeReader ahead = *this;
  if (Token rest = rest_; !hasLineEnd(takeGap(rest))) return false;
  try {
    for (int test = 0; test < enoughToTell && !ahead.atEnd(); ++test) {
      ahead.read();
      if (sample_.isSideBySide) ahead.skip();
    }
  } catch (const Error&) {
    return false;
  }
  return true;
}

void JudgeReader::noteOutput(const Token& output, std::size_t tests) {
  for (const std::string& answer : statedAnswers(output, tests)) statedOutput_ += answer + '\n';
}

/// Without its answers, there is no telling whether the last values of a table are input.
void JudgeReader::takeOutputColumn() {
  const Token column = rest_;
  for (std::size_t test = 0; test < tests_; ++test) {
    if (!skip()) sample_.outputHeading.fail(Code::syntax, "columns-run-together");
  }
  sample_.output = column.part(0, column.text.size() - rest_.text.size());
}

void JudgeReader::expectEnd(std::string_view moreTests) {
  if (sample_.isSideBySide) takeOutputColumn();
  if (!atEnd()) {
    if (testsFollow()) rest_.trimmed().fail(Code::syntax, moreTests);
    takeSeparator();
    Token ahead = rest_;
    const Token label = takeLabel(ahead);
    if (!label.text.empty() && slotLabelled(slots_, labelName(label)) == nullptr)
      refuseLabel(label, slots_);
    const Token extra = takeWord(rest_);
    refuseSplitThousands(previous_, extra, " ,", true);
    extra.fail(Code::syntax, "left-over");
  }
  if (!sample_.next.text.empty()) sample_.next.fail(Code::syntax, "second-test");
  if (statedOutput_.empty()) noteOutput(sample_.output, tests_);
  // Only its answers show that an undecodable heading is that of the output.
  const std::size_t lost = sample_.outputHeading.text.find(undecodable);
  if (lost != std::string_view::npos &&
      std::cmp_not_equal(std::ranges::count(statedOutput_, '\n'), tests_)) {
    sample_.outputHeading.part(lost).fail(Code::syntax, "undecodable");
  }
}

std::optional<JudgeReader::SkippedValue> JudgeReader::skip() {
  const Token gap = takeGap(rest_);
  if (rest_.text.empty()) return std::nullopt;
  SkippedValue skipped{.label = labelName(takeLabel(rest_)), .startsLine = hasLineEnd(gap)};
  const Slot* slot = slotLabelled(slots_, skipped.label);
  takeValue(slot == nullptr ? Kind::number : slot->kind);
  return skipped;
}

} // namespace circlework
