#include "text/judge_reader.hpp"

#include <algorithm>
#include <array>

#include "text/number.hpp"
#include "text/scan.hpp"
#include "text/tokenizer.hpp"
#include "text/utf8.hpp"

namespace circlework {
namespace {

/// In lower case, and with the Russian letters that pass for a, k and t made Latin.
std::string labelName(const Token& label) {
  const std::string name = lowerCase(label.text);
  if (name == "а") return "a";
  if (name == "к") return "k";
  return name == "т" ? "t" : name;
}

std::string labelAhead(Token rest) {
  takeGap(rest);
  return labelName(takeLabel(rest));
}

const Slot* findSlot(std::span<const Slot> slots, const auto& matches) {
  const auto slot = std::ranges::find_if(slots, matches);
  return slot == slots.end() ? nullptr : &*slot;
}

const Slot* slotLabelled(std::span<const Slot> slots, std::string_view label) {
  return findSlot(slots, [&](const Slot& slot) { return slot.label == label; });
}

const Slot* firstUnfilled(std::span<const Slot> slots, const Record& record) {
  return findSlot(slots, [&](const Slot& slot) {
    return slot.position != Slot::optional && !record.fills(slot);
  });
}

std::string listLabels(std::span<const Slot> slots) {
  std::string labels;
  for (const Slot& slot : slots) labels.append(labels.empty() ? "" : ", ").append(slot.label);
  return labels;
}

/// A spreadsheet may save every value in quotes.
Token unquoted(const Token& word) {
  const bool isQuoted = word.text.size() > 2 && word.text.front() == '"' && word.text.back() == '"';
  return isQuoted ? word.part(1, word.text.size() - 2) : word;
}

/// Text copied from a chat or a Markdown page stands between two lines of backticks.
void dropCodeFence(Token& rest) {
  constexpr std::string_view fence = "```";
  const Token fenced = rest.trimmed();
  if (!fenced.text.starts_with(fence) || !fenced.text.ends_with(fence)) return;
  const std::size_t firstLineEnd = fenced.text.find('\n');
  if (firstLineEnd == std::string_view::npos) return;
  // Only the name of a language may follow the opening, or a value would be lost with it.
  if (std::ranges::any_of(fenced.text.substr(0, firstLineEnd), isDigit)) return;
  rest = fenced.part(firstLineEnd, fenced.text.size() - fence.size() - firstLineEnd);
}

/// A text that is all one number in Russian notation, such as 2,5e9, is not two values.
void refuseDecimalComma(const Token& token) {
  const std::string_view text = token.text;
  if (text.size() > maxNumberCharacters || prefixLength(text, isDigit) != 1 ||
      !text.substr(1).starts_with(','))
    return;
  const std::size_t decimals = prefixLength(text.substr(2), isDigit);
  const std::string_view scale = text.substr(2 + decimals);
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

} // namespace

JudgeReader::JudgeReader(const Token& text) : rest_(text), previous_(text.part(0, 0)) {
  skipHeadings(rest_);
  dropCodeFence(rest_);
  skipHeadings(rest_);
  if (const std::size_t at = rest_.text.find(undecodable); at != std::string_view::npos) {
    rest_.part(at).fail(Code::syntax, "undecodable");
  }
  refuseDecimalComma(rest_.trimmed());
}

Token JudgeReader::takeSeparator() {
  const Token gap = takeGap(rest_);
  if (gap.text.empty() || rest_.text.empty()) return gap;
  if (gap.text.ends_with(',') && gap.text.find('\n') == std::string_view::npos) {
    if (!labelAhead(rest_).empty()) return gap; // no number goes on with a label
    if (!tightComma_) tightComma_ = gap.named(previous_.field);
    otherSeparator_ |= previousLabelled_;
  } else {
    otherSeparator_ = true;
  }
  if (tightComma_ && otherSeparator_) tightComma_->fail(Code::syntax, "ambiguous-comma");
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
  if (slot == nullptr && labelled) {
    label.fail(Code::syntax, "unknown-label", {{"labels", listLabels(slots)}});
  }
  if (slot == nullptr || (!labelled && record.fills(*slot))) {
    takeWord(rest_).fail(Code::syntax, "needs-label");
  }
  if (record.fills(*slot)) label.named(slot->label).fail(Code::syntax, "given-twice");

  const Token token = takeValue(slot->kind).named(slot->label);
  const bool isNumber = slot->kind == Kind::number;
  if (isNumber) refuseSplitThousands(previous_, token, " ,", previousLabelled_ && !labelled);
  record.add(
      {.token = token, .position = slot->position, .number = isNumber ? readNumber(token) : 0});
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

Record JudgeReader::readAll(std::span<const Slot> slots) {
  Record record = read(slots);
  expectEnd();
  return record;
}

bool JudgeReader::atEnd() const {
  Token ahead = rest_;
  takeGap(ahead);
  return ahead.text.empty();
}

void JudgeReader::expectEnd() {
  takeSeparator();
  if (rest_.text.empty()) return;
  const Token extra = takeWord(rest_);
  refuseSplitThousands(previous_, extra, " ,", true);
  extra.fail(Code::syntax, "left-over");
}

std::optional<JudgeReader::SkippedValue> JudgeReader::skip(std::span<const Slot> slots) {
  const Token gap = takeGap(rest_);
  if (rest_.text.empty()) return std::nullopt;
  SkippedValue skipped{.label = labelName(takeLabel(rest_)),
                       .startsLine = gap.text.find('\n') != std::string_view::npos};
  const Slot* slot = slotLabelled(slots, skipped.label);
  takeValue(slot == nullptr ? Kind::number : slot->kind);
  return skipped;
}

} // namespace circlework
