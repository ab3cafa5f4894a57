#include "text/samples.hpp"

#include "text/plain_text.hpp"
#include "text/sample.hpp"

namespace circlework {
namespace {

using Reader = std::function<void(const Token&)>;

/// More than any statement has.
constexpr int maxLines = 200;

/// Reads each line of a table of inputs and outputs as if it were the only one under the heading.
/// Returns false unless there are several, and each is a whole sample.
bool readRows(const Token& text, const Reader& read) {
  const Sample sample = cutSample(text, {});
  if (!sample.isSideBySide || !sample.next.text.empty()) return false;
  const auto start = static_cast<std::size_t>(sample.values.text.data() - text.text.data());
  Token rest = text;
  std::string above(rest.take(text.text.rfind('\n', start) + 1).text);
  int rows = 0;
  // Earlier rows become empty lines, so that an error keeps its place.
  for (int line = 0; !rest.text.empty(); ++line, above += '\n') {
    const Token row = rest.take(rest.line().text.size() + 1);
    if (line > maxLines) return false;
    if (row.trimmed().text.empty()) continue;
    try {
      read(PlainText(text.field, above + std::string(row.text)).all());
    } catch (const Error& error) {
      if (error.code == Code::syntax) return false;
      throw;
    }
    ++rows;
  }
  return rows > 1;
}

/// `read` refuses a text with a further sample before it keeps anything, so most texts are read
/// once.
void forEachSample(Token text, const Reader& read) {
  try {
    read(text);
  } catch (const Error& error) {
    if (error.code != Code::syntax) throw;
    if (readRows(text, read)) return;
    if (error.reason != "second-test" || cutSample(text, {}).next.text.empty()) throw;
    while (!text.text.empty()) read(takeSample(text));
  }
}

} // namespace

std::string solveSamples(const Problem& problem, const Token& text, Work& work) {
  std::string output;
  forEachSample(text, [&](const Token& sample) { output += problem.solve(sample, work); });
  return output;
}

Forms readSamples(const Problem& problem, const Token& text, Range wanted) {
  Forms all{.count = 0, .tests = {}, .statedOutput = {}};
  bool isEachStated = true;
  forEachSample(text, [&](const Token& sample) {
    const u64 before = all.count;
    const u64 first = wanted.first - std::min(wanted.first, before);
    Forms forms = problem.readForms(sample, {.first = first, .last = wanted.last});
    for (u64 i = 0; i < forms.tests.size(); ++i) {
      if (first + i < forms.count && before + first + i <= wanted.last)
        all.tests.push_back(std::move(forms.tests[i]));
    }
    all.count += forms.count;
    all.outsideOriginal |= forms.outsideOriginal;
    isEachStated &= !forms.statedOutput.empty();
    all.statedOutput += forms.statedOutput;
  });
  if (!isEachStated) all.statedOutput.clear();
  return all;
}

} // namespace circlework
