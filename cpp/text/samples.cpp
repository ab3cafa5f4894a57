#include "text/samples.hpp"

#include "text/sample.hpp"

namespace circlework {
namespace {

/// `read` refuses a text with a further sample before it keeps anything, so most texts are read
/// once.
void forEachSample(Token text, const std::function<void(const Token&)>& read) {
  try {
    read(text);
  } catch (const Error& error) {
    if (error.reason != "second-test") throw;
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
