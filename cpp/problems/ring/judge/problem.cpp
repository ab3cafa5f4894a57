#include "problems/ring/judge/judge.hpp"
#include "text/judge_reader.hpp"
#include "text/lists.hpp"

namespace circlework::ring {
namespace {

std::string formatOf(const Terms& terms) {
  std::string format;
  for (const auto [key, offset] : terms.reads)
    format.append(format.empty() ? "" : " ").append(letters[key]);
  return format;
}

/// The ring's own keys, which play a test.
NamedTexts keysOf(const Terms& terms, const Numbers& test) {
  NamedTexts keys{{"rule", terms.countsOut ? "out" : "walk"}};
  for (const Key key : allKeys) {
    if (key == (terms.asks == Question::moves ? Key::moves : Key::to)) continue;
    keys.emplace_back(keyNames[key], key == Key::steps ? writeSignedList(terms.courseOf(test).steps)
                                                       : writeWhole(test[key]));
  }
  return keys;
}

judge::Solver solverOf(const Terms& terms) {
  const auto solveTest = [terms = terms](const Token& text, Work& /*work*/) {
    const Numbers test = terms.read(text);
    return terms.asks == Question::order ? writeOrder(terms.orderOf(test))
                                         : writeWhole(terms.answerOf(test)) + '\n';
  };
  const auto readTest = [terms = terms](const Token& text, Range /*wanted*/) {
    const std::vector<Slot> slots = terms.slots();
    JudgeReader reader(text, slots);
    reader.readAll();
    return Forms{.tests = {keysOf(terms, terms.read(text))}, .statedOutput = reader.statedOutput()};
  };
  return {
      .id = std::string(problem.id) + writeTerms(terms), .solve = solveTest, .readForms = readTest};
}

std::size_t outputLimitOf(const Terms& terms) {
  const i128 n = terms.asks == Question::order ? terms.bounds(Key::n).most : 0;
  return judge::usualOutputBytes + (2 * static_cast<std::size_t>(n) * (writeWhole(n).size() + 1));
}

judge::JudgedProblem posed(const Token& text) {
  const Terms terms = readTerms(text);
  // For a function that takes the terms and a test, in place of the test's text.
  const auto onTest = [&](auto use) {
    return [terms = terms, use](const Token& input, auto&&... rest) {
      return use(terms, terms.read(input), rest...);
    };
  };
  const auto guess = [](const Terms& own, const Numbers& test, Work& /*work*/,
                        judge::Guesses& guesses) { guessMistakes(own, test, guesses); };
  const auto playReply = [](const Terms& own, const Numbers& test, u64 reply, NamedTexts& link) {
    if (own.asks == Question::place && Span{0, test[Key::n] - 1}.holds(reply - test[Key::first]))
      link.emplace_back("to", std::to_string(reply));
  };
  using judge::Answer;
  constexpr std::array answers{Answer::number, Answer::numberOrNone, Answer::list};
  return {.base = solverOf(terms),
          .format = formatOf(terms),
          .makeTests = std::bind_front(makeTests, terms),
          .makeSmallInputs = std::bind_front(makeSmallInputs, terms),
          .guess = onTest(guess),
          .inspect = onTest(inspect),
          .vary = onTest(vary),
          .retrace = onTest(retrace),
          .countOut = terms.countsOut ? judge::CountingOf(onTest(countOut)) : nullptr,
          .playReply = onTest(playReply),
          .answer = answers[static_cast<std::size_t>(terms.asks)],
          .maxOutputBytes = outputLimitOf(terms)};
}

const Registration posing(problem.id, posed);

} // namespace

std::string writeOrder(std::span<const u64> order) {
  std::string text;
  for (const u64 item : order) text.append(std::to_string(item)).push_back(' ');
  if (!text.empty()) text.back() = '\n';
  return text;
}

} // namespace circlework::ring
